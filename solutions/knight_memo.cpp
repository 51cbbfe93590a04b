// The input is N, K, the row and the column.
#include <iomanip>
#include <iostream>
#include <map>
#include <tuple>
using namespace std;
using Key = tuple<int, int, int>;

const int DR[] = {1, 2, 2, 1, -1, -2, -2, -1};
const int DC[] = {2, 1, -1, -2, -2, -1, 1, 2};
int n;

// Memoisation saves each answer for later calls.
map<Key, double> memo;

double probability(int moves, int r, int c) {
  if (r < 0 || r >= n || c < 0 || c >= n) return 0;
  if (moves == 0) return 1;
  Key key = {moves, r, c};
  if (!memo.count(key)) {
    double total = 0;
    for (int j = 0; j < 8; j++) {
      int a = r + DR[j], b = c + DC[j];
      total += probability(moves - 1, a, b);
    }
    memo[key] = total / 8;
  }
  return memo[key];
}

int main() {
  int k, row, col;
  cin >> n >> k >> row >> col;
  cout << setprecision(12);
  cout << probability(k, row, col) << "\n";
}
