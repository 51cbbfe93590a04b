moves, side, top, left = map(int, input().split())
table = [[1] * side for _ in range(side)]
for _ in range(moves):
    table = [[sum(table[i + a][j + b] for a in (-2, -1, 1, 2) for b in (3 - abs(a), abs(a) - 3)
                  if 0 <= i + a < side and 0 <= j + b < side) / 8 for j in range(side)] for i in range(side)]
print(table[top][left] if top < side and left < side else 0)
