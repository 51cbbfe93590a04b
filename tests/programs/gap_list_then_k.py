arr = list(map(int, input("Numbers: ").split()))
k = int(input("k: "))
arr.sort()
print("Maximum difference:", max(abs(sum(arr) - 2 * sum(part)) for part in (arr[:k], arr[-k:])))
