// The input is n, then each mark's row and column.
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
using Cell = pair<int, int>;
using Shape = set<Cell>;

const Cell SIDES[] = {{-1,0}, {0,1}, {1,0}, {0,-1}};
int n;
Shape unmarked;
vector<set<Shape>> options;
vector<Shape> regions;

set<Shape> shapes_of(Cell mark) {
  set<Shape> shapes = {Shape{mark}};
  for (int size = 1; size < n; size++) {
    set<Shape> grown;
    // A shape can grow from any of its cells.
    for (const Shape& shape : shapes)
      for (auto [r, c] : shape)
        for (auto [dr, dc] : SIDES) {
          Cell cell = {r + dr, c + dc};
          if (!unmarked.count(cell)) continue;
          if (shape.count(cell)) continue;
          Shape larger = shape;
          larger.insert(cell);
          grown.insert(larger);
        }
    shapes = grown;
  }
  return shapes;
}

bool cover(const Shape& free) {
  if (free.empty()) return true;
  Cell first = *free.begin();
  for (int i = 0; i < n; i++)
    for (const Shape& shape : options[i]) {
      if (!shape.count(first)) continue;
      if (!includes(free.begin(), free.end(),
                    shape.begin(), shape.end()))
        continue;
      regions[i] = shape;
      Shape rest = free;
      for (Cell cell : shape) rest.erase(cell);
      if (cover(rest)) return true;
    }
  // No shape fits, so the search backtracks.
  return false;
}

int main() {
  cin >> n;
  vector<Cell> marks(n);
  for (auto& [r, c] : marks) cin >> r >> c;
  Shape grid;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) grid.insert({r, c});
  unmarked = grid;
  for (Cell mark : marks) unmarked.erase(mark);
  for (Cell mark : marks)
    options.push_back(shapes_of(mark));

  regions.resize(n);
  if (!cover(grid)) regions.clear();

  cout << "[";
  const char* opening = "[";
  for (const Shape& region : regions) {
    for (auto [r, c] : region) {
      cout << opening << "(" << r << "," << c << ")";
      opening = ", ";
    }
    cout << "]";
    opening = ", [";
  }
  cout << "]\n";
}
