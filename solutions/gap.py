# The input is the count and k, then the values.
count, k = map(int, input().split())
values = sorted(map(int, input().split()))


def gap_at(cut: int) -> int:
    return abs(sum(values[:cut]) - sum(values[cut:]))


# Choose the k smallest or the k largest values.
print(max(gap_at(k), gap_at(count - k)))
