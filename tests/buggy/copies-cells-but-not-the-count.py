rows, cols, row, col = map(int, input().split())
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Board:
    def __init__(self):
        self.visited = 0
        self.cells = [0] * (rows * cols)

    def is_free(self, r, c):
        return 0 <= r < rows and 0 <= c < cols and self.cells[r * cols + c] == 0

    def mark(self, r, c):
        self.visited += 1
        self.cells[r * cols + c] = self.visited


def count_tours(board, r, c):
    new = Board()
    new.cells = board.cells[:]
    new.mark(r, c)
    if new.visited == rows * cols:
        return 1
    total = 0
    for down, right in JUMPS:
        if new.is_free(r + down, c + right):
            total += count_tours(new, r + down, c + right)
    return total


print(count_tours(Board(), row, col))
