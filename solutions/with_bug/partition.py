Cell = tuple[int, int]
Shape = frozenset[Cell]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shapes_of(
    mark: Cell, marks: list[Cell]
) -> list[Shape]:
    n = len(marks)
    shapes = {frozenset([mark])}
    for _ in range(n - 1):
        shapes = {
            shape | {(r + dr, c + dc)}
            for shape in shapes
            for r, c in shape
            for dr, dc in SIDES
            if 0 <= r + dr < n and 0 <= c + dc < n
            if (r + dr, c + dc) not in marks
            if (r + dr, c + dc) not in shape
        }
    return sorted(shapes, key=sorted)


class Solution:
    def partition(
        self, marks: list[tuple[int, int]]
    ) -> list[list[Cell]]:
        n = len(marks)
        options = [shapes_of(m, marks) for m in marks]
        regions: list[list[Cell]] = []
        used: set[Cell] = set()

        def place(i: int) -> bool:
            if i == n:
                return True
            for shape in options[i]:
                if used.isdisjoint(shape):
                    regions.append(sorted(shape))
                    used.update(shape)
                    if place(i + 1):
                        return True
                    regions.pop()
            return False

        return regions if place(0) else []
