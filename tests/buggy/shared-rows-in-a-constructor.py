class ClosedTour:
    ROW_JUMP = [-2, -2, -1, -1, 1, 1, 2, 2]
    COL_JUMP = [-1, 1, -2, 2, -2, 2, -1, 1]

    def __init__(self, rows, cols, row, col):
        self.rows = rows
        self.cols = cols
        self.start = (row, col)
        self.board = [[-1] * cols] * rows  # -1 means not visited
        self.board[row][col] = 1

    def free_from(self, row, col):
        squares = []
        for row_jump, col_jump in zip(self.ROW_JUMP, self.COL_JUMP):
            to_row, to_col = row + row_jump, col + col_jump
            if 0 <= to_row < self.rows and 0 <= to_col < self.cols:
                if self.board[to_row][to_col] == -1:
                    squares.append((to_row, to_col))
        return squares

    def search(self, row, col, step):
        if step == self.rows * self.cols:
            # full board, now see if it closes
            row_gap = abs(row - self.start[0])
            col_gap = abs(col - self.start[1])
            return row_gap * col_gap == 2
        # best guess first
        guesses = sorted(self.free_from(row, col), key=lambda sq: len(self.free_from(*sq)))
        for to_row, to_col in guesses:
            self.board[to_row][to_col] = step + 1
            if self.search(to_row, to_col, step + 1):
                return True
            self.board[to_row][to_col] = -1
        return False


rows, cols, row, col = map(int, input().split())
tour = ClosedTour(rows, cols, row, col)
if tour.search(row, col, 1):
    for numbers in tour.board:
        print(" ".join(f"{number:>2}" for number in numbers))
else:
    print("no tour")
