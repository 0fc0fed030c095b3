"""Squares, their three spellings, and a board that remembers visits."""

from dataclasses import dataclass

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


def name(size: Size, square: Square) -> str:
    """The chess name, on a board of up to 26 columns."""
    row, col = square
    letter = "abcdefghijklmnopqrstuvwxyz"[col]
    return letter + str(size.rows - row)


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


def name_lines(size: Size) -> str:
    """The names of the squares, one board row a line, top row first."""
    text = ""
    for square in size.squares():
        text += name(size, square)
        text += "\n" if square[1] == size.cols - 1 else " "
    return text


def visit_lines(board: Board) -> str:
    """The visit numbers in the same layout, with 0 for a free square."""
    width = len(str(board.size.area()))
    text = ""
    for square in board.size.squares():
        text += f"{board.visit(square):{width}}"
        text += "\n" if square[1] == board.size.cols - 1 else " "
    return text
