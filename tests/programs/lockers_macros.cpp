#include <bits/stdc++.h>
using namespace std;
#define int long long
#define all(v) (v).begin(), (v).end()
const int mod = 1'000'000'007;

int above(vector<int> &a, int level) {
    int sum = 0;
    for (int x : a) sum += max(0LL, x - level);
    return sum;
}

void solve() {
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (auto &x : a) cin >> x;
    int level = *ranges::partition_point(views::iota(0LL, (int)1e9 + 1), [&](int l) { return above(a, l) > k; });
    int ans = (k - above(a, level)) * level;
    for (int x : a) if (x > level) ans += (x + level + 1) * (x - level) / 2;
    cout << ans % mod << endl;
}

int32_t main() {
    int t;
    cin >> t;
    while (t--) solve();
}
