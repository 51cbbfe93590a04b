#include <bits/stdc++.h>
using namespace std;

static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

double stay(int n, int k, int r, int c) {
    vector<long long> walks(n * n, 1);
    for (int step = 0; step < k; step++) {
        vector<long long> longer(n * n);
        for (int from = 0; from < n * n; from++)
            for (int a : {-2, -1, 1, 2})
                for (int b : {3 - abs(a), abs(a) - 3}) {
                    int i = from / n + a, j = from % n + b;
                    if (i >= 0 && j >= 0 && i < n && j < n) longer[from] += walks[i * n + j];
                }
        walks = longer;
    }
    cout << "walks: " << walks[r * n + c] << "\n";
    return walks[r * n + c] / pow(8, k);
}

int main() { cout << stay(8, 3, 0, 0); }
