n, k, r, c = map(int, input().split())
table = [[0.5] * n for _ in range(n)]
for _ in range(k):
    table = [[sum(table[i + a][j + b] for a in (-2, -1, 1, 2) for b in (3 - abs(a), abs(a) - 3)
                  if 0 <= i + a < n and 0 <= j + b < n) / 8 for j in range(n)] for i in range(n)]
print(table[r][c])
