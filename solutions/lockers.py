# Input: count k, then a line of coins
_, k = map(int, input().split())
coins = list(map(int, input().split()))


def needed(level: int) -> int:
    # Withdrawals that drain all to the level.
    return sum(c - level for c in coins if c > level)


# The lowest level that k withdrawals reach.
low, high = 0, max(coins)
while low < high:
    middle = (low + high) // 2
    if needed(middle) <= k:
        high = middle
    else:
        low = middle + 1
level = low

# Each withdrawal left over pays the level.
total = (k - needed(level)) * level
for c in coins:
    if c > level:
        # c + (c - 1) + ... + (level + 1)
        total += (c + level + 1) * (c - level) // 2
print(total)
