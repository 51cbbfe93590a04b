class Solution {
public:
    int maxProfit(vector<int>& inv, int orders) {
        sort(inv.begin(), inv.end());
        int n = inv.size();
        vector<long> suf(n + 1);
        for (int i = n - 1; i >= 0; --i) suf[i] = suf[i + 1] + inv[i];

        // how many balls are worth more than m
        auto above = [&](int m) {
            auto it = upper_bound(inv.begin(), inv.end(), m);
            return suf[it - inv.begin()] - (inv.end() - it) * m;
        };
        int lo = 0, hi = inv.back();
        while (lo < hi) {
            int m = lo + (hi - lo) / 2;
            if (above(m) <= orders) hi = m;
            else lo = m + 1;
        }

        long ans = (orders - above(lo)) * lo;
        for (long v : inv)
            if (v > lo) ans += (v + lo + 1) * (v - lo) / 2;
        return ans % 1000000007;
    }
};
