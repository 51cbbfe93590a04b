#include <vector>
using namespace std;
using Table = vector<vector<double>>;

const int DR[] = {1, 2, 2, 1, -1, -2, -2, -1};
const int DC[] = {2, 1, -1, -2, -2, -1, 1, 2};

class Solution {
public:
  double knightProbability(int n, int k,
                           int row, int column) {
    Table p(n, vector<double>(n, 1));
    for (int move = 0; move < k; move++) {
      Table next(n, vector<double>(n, 0));
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
          for (int j = 0; j < 8; j++) {
            int a = r + DR[j], b = c + DC[j];
            if (0 < a && a < n && 0 < b && b < n)
              next[r][c] += p[a][b] / 8;
          }
      p = next;
    }
    return p[row][column];
  }
};
