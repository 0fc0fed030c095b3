import sys


class Board:
    DX = (1, 2, 2, 1, -1, -2, -2, -1)
    DY = (2, 1, -1, -2, -2, -1, 1, 2)

    def __init__(self, height, width):
        self.free = {(x, y): True for x in range(width) for y in range(height)}

    def tours(self, x, y, left):
        self.free[x, y] = False
        if left == 0:
            yield 1
        else:
            for dx, dy in zip(self.DX, self.DY):
                if self.free.get((x + dx, y + dy), False):
                    yield from self.tours(x + dx, y + dy, left - 1)
        self.free[x, y] = True


height, width, y, x = map(int, sys.argv[1:])
board = Board(width, height)
total = sum(board.tours(x, y, width * height - 1))
print("Tours:", total)
