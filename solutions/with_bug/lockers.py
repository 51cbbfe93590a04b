MODULUS = 10**9 + 7


def needed(coins: list[int], level: int) -> int:
    return sum(c - level for c in coins if c > level)


class Solution:
    def maxProfit(
        self, inventory: list[int], orders: int
    ) -> int:
        low, high = 0, max(inventory)
        while low < high:
            middle = (low + high) // 2
            if needed(inventory, middle) <= orders:
                high = middle
            else:
                low = middle + 1
        level = low

        total = 0
        for c in inventory:
            if c > level:
                taken = c - level
                total += (c + level + 1) * taken // 2
        return total % MODULUS
