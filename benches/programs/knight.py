class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        table = [[1.0] * n for _ in range(n)]
        for _ in range(k):
            longer = [[0.0] * n for _ in range(n)]
            for r in range(n):
                for c in range(n):
                    for down, right in jumps:
                        if r + down >= 0 and c + right >= 0 and max(r + down, c + right) < n:
                            longer[r][c] += table[r + down][c + right] / 8
            table = longer
        return table[row][column]
