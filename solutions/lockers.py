# The input is the count and k, then the coins.
_, k = map(int, input().split())
coins = list(map(int, input().split()))


def needed(level: int) -> int:
    # Count the coins that are above the level.
    return sum(c - level for c in coins if c > level)


# Binary search finds the lowest level
# that k withdrawals can reach.
low, high = 0, max(coins)
while low < high:
    middle = (low + high) // 2
    if needed(middle) <= k:
        high = middle
    else:
        low = middle + 1
level = low

# Each remaining withdrawal pays the level.
total = (k - needed(level)) * level
for c in coins:
    if c > level:
        # Add c + (c - 1) + ... + (level + 1).
        total += (c + level + 1) * (c - level) // 2
print(total)
