# The input is n, then each mark's row and column.
Cell = tuple[int, int]
Shape = frozenset[Cell]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n = int(input())
marks: list[Cell] = []
for _ in range(n):
    row, col = map(int, input().split())
    marks.append((row, col))
grid = {(r, c) for r in range(n) for c in range(n)}
unmarked = grid - set(marks)


def shapes_of(mark: Cell) -> list[Shape]:
    shapes = {frozenset([mark])}
    for _ in range(n - 1):
        # A shape can grow from any of its cells.
        shapes = {
            shape | {(r + dr, c + dc)}
            for shape in shapes
            for r, c in shape
            for dr, dc in SIDES
            if (r + dr, c + dc) in unmarked
            if (r + dr, c + dc) not in shape
        }
    return sorted(shapes, key=sorted)


options = [shapes_of(mark) for mark in marks]
regions: list[list[Cell]] = [[] for _ in marks]


def cover(free: set[Cell]) -> bool:
    if not free:
        return True
    first = min(free)
    for i in range(n):
        for shape in options[i]:
            if first in shape and shape <= free:
                regions[i] = sorted(shape)
                if cover(free - shape):
                    return True
    # No shape fits, so the search backtracks.
    return False


print(regions if cover(grid) else [])
