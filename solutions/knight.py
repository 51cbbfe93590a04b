# The input is N, K, the row and the column.
n, k, row, col = map(int, input().split())

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2)]
JUMPS += [(-dr, -dc) for dr, dc in JUMPS]

Table = list[list[float]]


def average(p: Table, r: int, c: int) -> float:
    total = 0.0
    for dr, dc in JUMPS:
        # A move off the board adds 0.
        if 0 <= r + dr < n and 0 <= c + dc < n:
            total += p[r + dr][c + dc]
    return total / 8


# With no moves left, the probability is 1.
p: Table = [[1.0] * n for _ in range(n)]
for _ in range(k):
    p = [
        [average(p, r, c) for c in range(n)]
        for r in range(n)
    ]
print(p[row][col])
