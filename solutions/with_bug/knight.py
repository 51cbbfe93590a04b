JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2)]
JUMPS += [(-dr, -dc) for dr, dc in JUMPS]


class Solution:
    def knightProbability(
        self, n: int, k: int, row: int, column: int
    ) -> float:
        p = [[1.0] * n for _ in range(n)]
        for _ in range(k):
            new = [[0.0] * n for _ in range(n)]
            for r in range(n):
                for c in range(n):
                    for dr, dc in JUMPS:
                        a, b = r + dr, c + dc
                        if 0 < a < n and 0 < b < n:
                            new[r][c] += p[a][b] / 8
            p = new
        return p[row][column]
