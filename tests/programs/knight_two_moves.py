class Solution(object):
    def knightProbability(self, N, K, r, c):
        """
        :type N: int
        def looks_like_code(self): pass
        """
        old = defaultdict(float, {(r, c): 1.0})
        new = defaultdict(float)
        for move in range(K):
            for (i, j), p in list(old.items()):
                for a, b in product((-2, -1, 1, 2), repeat=2):
                    if abs(a) != abs(b) and 0 <= i + a < N and 0 <= j + b < N:
                        new[i + a, j + b] += p / 8
            old, new = new, (old if move else defaultdict(float))
        return sum(old.values())
