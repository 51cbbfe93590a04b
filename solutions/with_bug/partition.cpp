#include <set>
#include <vector>
using namespace std;
using Cell = pair<int, int>;
using Shape = set<Cell>;

const Cell SIDES[] = {{-1,0}, {0,1}, {1,0}, {0,-1}};

class Solution {
  int n;
  Shape marked, used;
  vector<set<Shape>> options;
  vector<vector<Cell>> regions;

  set<Shape> shapes_of(Cell mark) {
    set<Shape> shapes = {Shape{mark}};
    for (int size = 1; size < n; size++) {
      set<Shape> grown;
      for (const Shape& shape : shapes)
        for (auto [r, c] : shape)
          for (auto [dr, dc] : SIDES) {
            int a = r + dr, b = c + dc;
            if (a < 0 || a >= n || b < 0 || b >= n)
              continue;
            if (marked.count({a, b})) continue;
            if (shape.count({a, b})) continue;
            Shape larger = shape;
            larger.insert({a, b});
            grown.insert(larger);
          }
      shapes = grown;
    }
    return shapes;
  }

  bool fits(const Shape& shape) {
    for (Cell cell : shape)
      if (used.count(cell)) return false;
    return true;
  }

  bool place(int i) {
    if (i == n) return true;
    for (const Shape& shape : options[i]) {
      if (!fits(shape)) continue;
      regions.emplace_back(shape.begin(), shape.end());
      for (Cell cell : shape) used.insert(cell);
      if (place(i + 1)) return true;
      regions.pop_back();
    }
    return false;
  }

public:
  vector<vector<pair<int, int>>> partition(
      vector<pair<int, int>>& marks) {
    n = marks.size();
    marked = Shape(marks.begin(), marks.end());
    for (Cell mark : marks)
      options.push_back(shapes_of(mark));
    if (place(0)) return regions;
    return {};
  }
};
