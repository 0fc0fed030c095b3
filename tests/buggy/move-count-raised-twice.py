import sys

WALL = -1
EMPTY = 0
MARGIN = 2
ROW_OFFSETS = [2, 1, -1, -2, -2, -1, 1, 2]
COLUMN_OFFSETS = [1, 2, 2, 1, -1, -2, -2, -1]


class Position:
    """A board part way through a tour."""

    def __init__(self, cells, knight_row, knight_column, moves_made):
        self.cells = cells
        self.knight_row = knight_row
        self.knight_column = knight_column
        self.moves_made = moves_made + 1

    def after_moving_to(self, row, column):
        new_cells = [line[:] for line in self.cells]
        new_cells[row][column] = self.moves_made + 1
        return Position(new_cells, row, column, self.moves_made + 1)

    def complete(self, total_squares):
        if self.moves_made == total_squares:
            return self
        for direction in range(8):
            row = self.knight_row + ROW_OFFSETS[direction]
            column = self.knight_column + COLUMN_OFFSETS[direction]
            if self.cells[row][column] == EMPTY:
                outcome = self.after_moving_to(row, column).complete(total_squares)
                if outcome is not None:
                    return outcome
        return None


rows, columns, start_row, start_column = map(int, sys.stdin.read().split())
empty_cells = [[WALL] * (columns + 2 * MARGIN) for _ in range(rows + 2 * MARGIN)]
for row_index in range(rows):
    for column_index in range(columns):
        empty_cells[row_index + MARGIN][column_index + MARGIN] = EMPTY
opening = Position(empty_cells, None, None, 0).after_moving_to(start_row + MARGIN, start_column + MARGIN)
solution = opening.complete(rows * columns)
if solution is None:
    print("no tour")
else:
    for line in solution.cells[MARGIN:-MARGIN]:
        print(*line[MARGIN:-MARGIN])
