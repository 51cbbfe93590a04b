# The input is N, K, the row and the column.
n, k, row, col = map(int, input().split())

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2)]
JUMPS += [(-dr, -dc) for dr, dc in JUMPS]

# Memoisation saves each answer for later calls.
memo: dict[tuple[int, int, int], float] = {}


def probability(moves: int, r: int, c: int) -> float:
    if not (0 <= r < n and 0 <= c < n):
        return 0.0
    if moves == 0:
        return 1.0
    key = (moves, r, c)
    if key not in memo:
        total = 0.0
        for dr, dc in JUMPS:
            a, b = r + dr, c + dc
            total += probability(moves - 1, a, b)
        memo[key] = total / 8
    return memo[key]


print(probability(k, row, col))
