from functools import lru_cache
from itertools import product


class Solution:
    JUMPS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]

    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @lru_cache(None)
        def dfs(r, c, left):
            if min(r, c) < 0 or max(r, c) >= n:
                return 0
            return sum(dfs(r + a, c + b, left - 1) for a, b in self.JUMPS) / 8 if left else 1

        return dfs(row, column, k)
