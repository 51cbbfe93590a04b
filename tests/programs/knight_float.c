static const int STEP[9] = {1, 2, -1, 2, 1, -2, -1, -2, 1};

double knightProbability(int n, int k, int row, int column) {
    float a[25][25], b[25][25];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) a[i][j] = 1;
    while (k--) {
        memset(b, 0, sizeof b);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                for (int d = 0; d < 8; d++) {
                    int r = i + STEP[d], c = j + STEP[d + 1];
                    bool inside = r >= 0 && c >= 0 && r < n && c < n;
                    if (inside) b[i][j] += a[r][c] / 8;
                }
        memcpy(a, b, sizeof b);
    }
    return a[row][column];
}
