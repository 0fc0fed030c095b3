# Write a program that prints one number: how many tours begin on the start. A
# plain count is quick enough, with no pruning.
#
# The reading and printing are done for you. Write `count_tours` below, and
# run `lessons check 9`. If you are stuck, try `lessons hint 9`.

from __future__ import annotations
from dataclasses import dataclass


def count_tours(board: Board, here: Square) -> int:
    """How many ways there are to finish a tour, going next to here."""
    new = Board(board.size)
    new.cells = board.cells[:]
    new.mark(here)
    if new.is_full():
        return 1
    total = 0
    for to in destinations(new, here):
        total += count_tours(new, to)
    return total


# ======== Given to you: there is nothing to change below. ========

# One jump: how far down the rows, and how far along the columns.
# A negative number goes up, or to the left.
Offset = tuple[int, int]


def offsets() -> list[Offset]:
    """Every jump that a knight can make, in reading order."""
    return [
        (-2, -1), (-2, 1),
        (-1, -2), (-1, 2),
        (1, -2), (1, 2),
        (2, -1), (2, 1),
    ]


# A row and a column, counted from 0, with row 0 at the top.
Square = tuple[int, int]


# `dataclass` writes the code that makes one, as in Size(8, 8).
@dataclass
class Size:
    """How many rows and columns a board has."""

    rows: int
    cols: int

    def area(self) -> int:
        return self.rows * self.cols

    def contains(self, square: Square) -> bool:
        row, col = square
        return 0 <= row < self.rows and 0 <= col < self.cols

    def index(self, square: Square) -> int:
        row, col = square
        return row * self.cols + col

    def square(self, index: int) -> Square:
        """The square that has this index."""
        return (index // self.cols, index % self.cols)

    def squares(self) -> list[Square]:
        """Every square, in reading order."""
        return [self.square(index) for index in range(self.area())]


class Board:
    """One cell a square: its visit number, or 0 while it is free."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.visited = 0
        self.cells = [0] * size.area()

    def visit(self, square: Square) -> int:
        return self.cells[self.size.index(square)]

    def is_free(self, square: Square) -> bool:
        """On the board, and not yet visited."""
        return self.size.contains(square) and self.visit(square) == 0

    def mark(self, square: Square) -> None:
        """Give the square the next visit number. The first is 1."""
        self.visited += 1
        self.cells[self.size.index(square)] = self.visited

    def unmark(self, square: Square) -> None:
        """Take back the latest visit, which was to this square."""
        self.visited -= 1
        self.cells[self.size.index(square)] = 0

    def is_full(self) -> bool:
        return self.visited == self.size.area()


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


def onward_count(board: Board, square: Square) -> int:
    """How many ways on there would be from this square."""
    return len(destinations(board, square))


def is_doomed(board: Board, here: Square, to: Square) -> bool:
    """Would this jump pass over two squares that could only be the end?"""
    ends = 0
    for passed in destinations(board, here):
        if passed != to and onward_count(board, passed) <= 1:
            ends += 1
    return ends > 1


def main() -> None:
    rows, cols, row, col = map(int, input().split())
    size, start = Size(rows, cols), (row, col)
    # On a larger board, `is_doomed` can prune the count.
    print(count_tours(Board(size), start))


if __name__ == "__main__":
    main()
