class Solution:
    def maxDifference(
        self, values: list[int], k: int
    ) -> int:
        values.sort()
        chosen = sum(values[:k])
        others = sum(values[k:])
        return abs(others - chosen)
