from typing import List, Optional, Tuple

Cell = Tuple[int, int]
DR: List[int] = [-2, -1, 1, 2, 2, 1, -1, -2]
DC: List[int] = [1, 2, 2, 1, -1, -2, -2, -1]


def free(grid: List[List[bool]], at: Cell) -> List[Cell]:
    near = ((at[0] + a, at[1] + b) for a, b in zip(DR, DC))
    return [(r, c) for r, c in near if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]]


def any_loop(rows: int, cols: int) -> Optional[List[Cell]]:
    """Always searches from the corner. The loop is turned to fit the start later."""
    stack = [([(0, 0)], [[r + c > 0 for c in range(cols)] for r in range(rows)])]
    while stack:
        path, grid = stack.pop()
        if len(path) == rows * cols and sorted(path[-1]) == [1, 2]:
            return path
        if free(grid, (0, 0)):
            for r, c in sorted(free(grid, path[-1]), key=lambda s: -len(free(grid, s))):
                after = [line[:] for line in grid]
                after[r][c] = False
                stack.append((path + [(r, c)], after))
    return None


def main() -> None:
    rows, cols, row, col = map(int, input().split())
    loop = any_loop(rows, cols)
    if loop is None:
        print("no tour")
        return
    shift: int = loop.index((row, col))
    for r in range(rows):
        print("".join(f"{(shift - loop.index((r, c))) % len(loop) + 1:4d}" for c in range(cols)))


main()
