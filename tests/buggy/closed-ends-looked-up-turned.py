import sys

UNVISITED = -1
KNIGHT_OFFSETS = [(down, across) for down in range(-2, 3) for across in range(-2, 3)
                  if abs(down * across) == 2]


class ClosedTourCounter:
    def __init__(self, row_count, column_count, start_row, start_column):
        self.row_count = row_count
        self.column_count = column_count
        self.board = [[UNVISITED] * column_count for _ in range(row_count)]
        self.last_move_number = row_count * column_count - 1
        self.reachable = [[self.squares_one_jump_from(row, column) for column in range(column_count)]
                          for row in range(row_count)]
        self.finishing_squares = self.reachable[start_column][start_row]

    def squares_one_jump_from(self, row, column):
        return [(row + down, column + across) for down, across in KNIGHT_OFFSETS
                if 0 <= row + down < self.row_count and 0 <= column + across < self.column_count]

    def can_still_get_home(self):
        for row, column in self.finishing_squares:
            if self.board[row][column] == UNVISITED:
                return True
        return False

    def squares_worth_trying(self, row, column):
        free_squares = self.free_squares_from(row, column)
        for square in free_squares:
            # with only one way out left, it has to be visited straight away
            if square not in self.finishing_squares and len(self.free_squares_from(*square)) <= 1:
                return [square]
        return free_squares

    def free_squares_from(self, row, column):
        return [(other_row, other_column) for other_row, other_column in self.reachable[row][column]
                if self.board[other_row][other_column] == UNVISITED]

    def count_from(self, row, column, move_number):
        if move_number == self.last_move_number:
            return 1 if (row, column) in self.finishing_squares else 0
        self.board[row][column] = move_number
        tours_found = 0
        if self.can_still_get_home():
            for next_row, next_column in self.squares_worth_trying(row, column):
                tours_found += self.count_from(next_row, next_column, move_number + 1)
        self.board[row][column] = UNVISITED
        return tours_found


row_count, column_count, start_row, start_column = map(int, sys.stdin.read().split())
counter = ClosedTourCounter(row_count, column_count, start_row, start_column)
print("{:>4}".format(counter.count_from(start_row, start_column, 0)))
