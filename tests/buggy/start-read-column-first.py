import argparse
from dataclasses import dataclass, field


@dataclass
class Board:
    rows: int
    cols: int
    history: list = field(default_factory=list)
    occupied: set = field(default_factory=set)

    def can_enter(self, row: int, col: int) -> bool:
        on_board = 0 <= row < self.rows and 0 <= col < self.cols
        return on_board and (row, col) not in self.occupied

    def enter(self, row: int, col: int) -> None:
        self.history.append((row, col))
        self.occupied.add((row, col))

    def undo(self) -> None:
        last = self.history.pop()
        self.occupied.remove(last)

    def finished(self) -> bool:
        return len(self.history) == self.rows * self.cols


def backtrack(board: Board) -> bool:
    if board.finished():
        return True
    row, col = board.history[-1]
    for down, right in zip((-2, -1, 1, 2, 2, 1, -1, -2), (1, 2, 2, 1, -1, -2, -2, -1)):
        if board.can_enter(row + down, col + right):
            board.enter(row + down, col + right)
            if backtrack(board):
                return True
            board.undo()
    return False


parser = argparse.ArgumentParser()
for name in ("rows", "cols", "col", "row"):
    parser.add_argument(name, type=int)
opts = parser.parse_args()
game = Board(opts.rows, opts.cols)
game.enter(opts.row, opts.col)
if backtrack(game):
    for r in range(game.rows):
        print(*(game.history.index((r, c)) + 1 for c in range(game.cols)))
else:
    print("no tour")
