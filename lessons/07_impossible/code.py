"""When no tour exists, and how to know without searching."""

from lessons.board import Size, Square

# From every start, every walk on these boards gets stuck.
SMALL_BOARDS = [Size(3, 3), Size(3, 5), Size(3, 6), Size(4, 4)]

# So does every walk from these starts, though others have tours.
SMALL_BOARD_STARTS = [
    (Size(3, 7), (1, 3)),
    (Size(3, 8), (1, 2)),
    (Size(3, 8), (1, 5)),
]


def is_dark(size: Size, square: Square) -> bool:
    """The bottom left square is dark, and every jump changes colour."""
    row, col = square
    return (size.rows - row + col) % 2 == 1


def is_inner(size: Size, square: Square) -> bool:
    """On a board four lines deep, is this square on one of the middle two?"""
    row, col = square
    on_inner_row = size.rows == 4 and row in (1, 2)
    on_inner_col = size.cols == 4 and col in (1, 2)
    return on_inner_row or on_inner_col


def lying_down(size: Size, square: Square) -> tuple[Size, Square]:
    """The board, turned if it is taller than it is wide, and the square."""
    if size.rows <= size.cols:
        return size, square
    row, col = square
    return Size(size.cols, size.rows), (col, row)


def against_tour(size: Size, start: Square) -> str:
    """What rules out a tour from this start, or "" if nothing does."""
    wide, turned = lying_down(size, start)
    if wide.rows <= 2 and wide.cols > 1:
        return "narrow"
    if wide in SMALL_BOARDS:
        return "small board"
    if size.area() % 2 == 1 and not is_dark(size, start):
        return "wrong colour"
    if is_inner(size, start):
        return "inner start"
    if (wide, turned) in SMALL_BOARD_STARTS:
        return "small board start"
    return ""


def against_closed_tour(size: Size) -> str:
    """What rules out a closed tour, or "" if nothing does."""
    short, long = sorted([size.rows, size.cols])
    if size.area() % 2 == 1:
        return "odd area"
    if short <= 2:
        return "narrow"
    if 4 in (short, long):
        return "four lines"
    if short == 3 and long in (6, 8):
        return "small board"
    return ""


def best_tour(size: Size, start: Square) -> str:
    """The best kind of tour from this start."""
    if against_tour(size, start):
        return "none"
    if against_closed_tour(size):
        return "open"
    return "closed"
