"""Where the knight can go."""

from lessons.board import Board, Square
from lessons.offsets import Offset, offsets


def jump(here: Square, offset: Offset) -> Square:
    """Where a jump lands. That may be off the board."""
    return (here[0] + offset[0], here[1] + offset[1])


def destinations(board: Board, here: Square) -> list[Square]:
    """The free squares that are one jump away."""
    found = []
    for offset in offsets():
        to = jump(here, offset)
        if board.is_free(to):
            found.append(to)
    return found


def is_jump(here: Square, to: Square) -> bool:
    distances = (abs(here[0] - to[0]), abs(here[1] - to[1]))
    return distances in [(1, 2), (2, 1)]


def destinations_by_filter(board: Board, here: Square) -> list[Square]:
    """The same squares, found by asking every square on the board."""
    squares = board.size.squares()
    return [to for to in squares if is_jump(here, to) and board.is_free(to)]


def onward_count(board: Board, square: Square) -> int:
    """How many ways on there would be from this square."""
    return len(destinations(board, square))
