class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector table(k + 1, vector(n, vector<double>(n)));
        table[0][row][column] = 1;
        for (int move = 0; move < k; move++)
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    for (int down = -2; down <= 2; down++)
                        for (int right = -2; right <= 2; right++) {
                            if (down * down + right * right != 5 || r + down >= n || c + right >= n) continue;
                            if (r + down >= 0 && c + right >= 0) table[move + 1][r + down][c + right] += table[move][r][c] / 8;
                        }
        double sum = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) sum += table[k][r][c];
        return sum;
    }
};
