"""A tour of a large board: solve a small core, then grow it by detours."""

from lessons.board import Size, Square

# A tour of 5x5 from the top left, with a hook on the right and one below.
CORE = [
    (0, 0), (1, 2), (0, 4), (2, 3), (4, 4), (3, 2), (4, 0), (2, 1), (0, 2),
    (1, 4), (3, 3), (4, 1), (2, 0), (0, 1), (1, 3), (3, 4), (4, 2), (3, 0),
    (1, 1), (0, 3), (2, 4), (4, 3), (3, 1), (1, 0), (2, 2),
]

# For a block of five rows and four columns, counted from its top left.
HOOK = [(1, -2), (3, -1)]
DETOUR = [
    (0, 0), (1, 2), (3, 3), (4, 1), (2, 0), (0, 1), (1, 3),
    (3, 2), (4, 0), (2, 1), (0, 2), (2, 3), (4, 2), (3, 0),
    (1, 1), (0, 3), (2, 2), (4, 3), (3, 1), (1, 0),
]

# A block of 4x4 has two hooks, and a detour from each covers half of it.
BAND_HOOKS = [[(0, -1), (2, -2)], [(3, -1), (1, -2)]]
BAND_DETOURS = [
    [(2, 0), (0, 1), (1, 3), (3, 2), (1, 1), (0, 3), (2, 2), (3, 0)],
    [(1, 0), (3, 1), (2, 3), (0, 2), (2, 1), (3, 3), (1, 2), (0, 0)],
]


def moved(squares: list[Square], down: int, right: int) -> list[Square]:
    """The same shape, further down and further to the right."""
    return [(row + down, col + right) for row, col in squares]


def turned(squares: list[Square]) -> list[Square]:
    """The same shape, with rows and columns changed over."""
    return [(col, row) for row, col in squares]


def splice(
    tour: list[Square], hook: list[Square], detour: list[Square]
) -> None:
    """Cut the hook, and put the detour there, in `tour` itself."""
    first = tour.index(hook[0])
    second = tour.index(hook[1])
    if second < first:
        detour = list(reversed(detour))
    cut = max(first, second)
    tour[cut:cut] = detour


def strip(cols: int) -> list[Square]:
    """A tour of five rows from the top left, with 5, 9, 13 ... columns."""
    tour = list(CORE)
    for edge in range(5, cols, 4):
        splice(tour, moved(HOOK, 0, edge), moved(DETOUR, 0, edge))
    return tour


def field(size: Size) -> list[Square]:
    """A tour from the top left, where both sides are 5, 9, 13 ... long.

    Start from a strip. For each band of four rows below it, splice in a
    turned block, and then 4x4 blocks from left to right.
    """
    tour = strip(size.cols)
    for top in range(5, size.rows, 4):
        hook, detour = turned(HOOK), turned(DETOUR)
        splice(tour, moved(hook, top, 0), moved(detour, top, 0))
        for edge in range(5, size.cols, 4):
            for hook, detour in zip(BAND_HOOKS, BAND_DETOURS):
                splice(tour, moved(hook, top, edge), moved(detour, top, edge))
    return tour
