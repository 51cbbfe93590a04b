#include <vector>
class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector<vector<double>> dp(n, vector<double>(n));
        dp[row][column] = 1;
        for (; k; k--) {
            vector<vector<double>> next(n, vector<double>(n));
            for (int i = 0; i < n * n; i++)
                for (int d = 0; d < 25; d++) {
                    int a = d / 5 - 2, b = d % 5 - 2, r = i / n + a, c = i % n + b;
                    if (abs(a * b) == 2 && r >= 0 && c >= 0 && r <= n && c <= n) next[r][c] += dp[i / n][i % n] / 8;
                }
            dp.swap(next);
        }
        double sum = 0;
        for (auto &line : dp) sum += accumulate(line.begin(), line.end(), 0.0);
        return sum;
    }
};
