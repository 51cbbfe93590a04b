#include <iostream>
#include <iomanip>
using namespace std;
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
// These names clash with those of other headers.
int y1, gamma_, j0[8] = {1, 2, 2, 1, -1, -2, -2, -1};
double f[101][30][30];
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int T; cin >> T;
    rep(tc, 1, T) {
        int n, x1, k; cin >> n >> x1 >> y1 >> k;
        rep(s, 0, k) rep(i, 1, n) rep(j, 1, n) {
            f[s][i][j] = s == 0;
            if (s) rep(d, 0, 7) {
                int a = i + j0[d], b = j + j0[(d + 2) % 8];
                if (a >= 1 && a <= n && b >= 1 && b <= n) f[s][i][j] += f[s - 1][a][b] / 8;
            }
        }
        cout << "Case #" << tc << ": " << fixed << setprecision(9) << f[k][x1][y1] << '\n';
    }
}
