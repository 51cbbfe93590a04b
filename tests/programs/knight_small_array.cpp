class Solution {
    double memo[8][8][101] = {};
public:
    double knightProbability(int N, int K, int r, int c) {
        if (r < 0 || c < 0 || r >= N || c >= N) return 0;
        if (K == 0) return 1;
        double &known = memo[r][c][K];
        if (known > 0) return known - 1;
        for (auto [a, b] : {pair{1, 2}, {2, 1}})
            for (int s : {-1, 1})
                for (int t : {-1, 1}) known += knightProbability(N, K - 1, r + s * a, c + t * b) / 8;
        return known++;
    }
};
