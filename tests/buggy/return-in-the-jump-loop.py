import sys


class TourFinder:
    ROW_CHANGES = [-2, -2, -1, -1, 1, 1, 2, 2]
    COLUMN_CHANGES = [-1, 1, -2, 2, -2, 2, -1, 1]

    def __init__(self, row_count, column_count):
        self.row_count = row_count
        self.column_count = column_count

    def squares_in_reach(self, square):
        reachable = []
        for row_change, column_change in zip(self.ROW_CHANGES, self.COLUMN_CHANGES):
            new_row = square[0] + row_change
            new_column = square[1] + column_change
            if new_row in range(self.row_count) and new_column in range(self.column_count):
                reachable.append((new_row, new_column))
            return reachable

    def search(self, path_so_far, visited_squares):
        """Return a whole tour, or None."""
        if len(path_so_far) == self.row_count * self.column_count:
            return path_so_far
        for next_square in self.squares_in_reach(path_so_far[-1]):
            if next_square in visited_squares:
                continue
            longer_path = path_so_far.copy()
            longer_path.append(next_square)
            now_visited = visited_squares.copy()
            now_visited.add(next_square)
            finished_path = self.search(longer_path, now_visited)
            if finished_path is not None:
                return finished_path
        return None

    def as_board(self, path):
        board = [[0] * self.column_count for _ in range(self.row_count)]
        for visit_number, (row, column) in enumerate(path, start=1):
            board[row][column] = visit_number
        return board


row_count, column_count, start_row, start_column = map(int, sys.stdin.read().split())
finder = TourFinder(row_count, column_count)
start_square = (start_row, start_column)
answer = finder.search([start_square], {start_square})
if answer is None:
    print("no tour")
else:
    for board_row in finder.as_board(answer):
        print(board_row)
