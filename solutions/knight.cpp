// The input is N, K, the row and the column.
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
using Table = vector<vector<double>>;

const int DR[] = {1, 2, 2, 1, -1, -2, -2, -1};
const int DC[] = {2, 1, -1, -2, -2, -1, 1, 2};

double average(const Table& p, int r, int c) {
  int n = p.size();
  double total = 0;
  for (int j = 0; j < 8; j++) {
    int a = r + DR[j], b = c + DC[j];
    // A move off the board adds 0.
    if (0 <= a && a < n && 0 <= b && b < n)
      total += p[a][b];
  }
  return total / 8;
}

int main() {
  int n, row, col;
  long long k;
  cin >> n >> k >> row >> col;

  // With no moves left, the probability is 1.
  Table p(n, vector<double>(n, 1));
  while (k--) {
    Table next = p;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        next[r][c] = average(p, r, c);
    p = next;
  }
  cout << setprecision(12) << p[row][col] << "\n";
}
