t = int(input())
while t > 0:
    t -= 1
    n, k = [int(word) for word in input().split()]
    weights = sorted(int(word) for word in input().split())
    print(sum(weights) - 2 * sum(weight[:min(k, n - k)]))
