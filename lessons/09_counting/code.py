"""Counting every tour: pruning, symmetry and bits."""

from lessons.board import Board, Size, Square
from lessons.destinations import destinations, onward_count


def count_tours(board: Board, here: Square) -> int:
    """How many ways there are to finish a tour, going next to here."""
    board.mark(here)
    tours = 1 if board.is_full() else 0
    for to in destinations(board, here):
        tours += count_tours(board, to)
    board.unmark(here)
    return tours


def is_doomed(board: Board, here: Square, to: Square) -> bool:
    """Would this jump pass over two squares that could only be the end?"""
    ends = 0
    for passed in destinations(board, here):
        if passed != to and onward_count(board, passed) <= 1:
            ends += 1
    return ends > 1


def first_twin(size: Size, square: Square) -> Square:
    """Of the squares that mirrors swap with this one, the first in the list."""
    row, col = square
    row, col = min(row, size.rows - 1 - row), min(col, size.cols - 1 - col)
    if size.rows == size.cols and col < row:
        return (col, row)
    return (row, col)


def set_of(size: Size, squares: list[Square]) -> int:
    """A set of squares: bit i is 1 if the square with index i is in it."""
    return sum(1 << size.index(square) for square in squares)


def members(bits: int) -> list[int]:
    """The indices in a set, lowest first."""
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


class Counter:
    def __init__(self, size: Size) -> None:
        empty = Board(size)
        # For each square, the set that is one jump away.
        self.reach = [
            set_of(size, destinations(empty, here)) for here in size.squares()
        ]
        self.placements = 0

    def count_plainly(self, here: int, free: int) -> int:
        """The ways to visit all of free, going next to the square here."""
        self.placements += 1
        free &= ~(1 << here)
        if free == 0:
            return 1
        tours = 0
        for to in members(self.reach[here] & free):
            tours += self.count_plainly(to, free)
        return tours
