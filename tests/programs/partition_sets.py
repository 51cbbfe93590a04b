def split_grid(marks):
    n = len(marks)

    def grow(region, free):
        if len(region) == n:
            return {region}
        near = {(r + a, c + b) for r, c in region for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        return set().union(*(grow(region | {cell}, free - {cell}) for cell in near & free))

    def place(left, free):
        if not left:
            return []
        for region in grow(frozenset(left[:1]), free):
            rest = place(left[1:], free - region)
            if rest is not None:
                return [region] + rest
        return None

    return place(marks, {(r, c) for r in range(n) for c in range(n)} - set(marks))


if __name__ == "__main__":
    print(split_grid([(0, 0), (1, 1)]))
