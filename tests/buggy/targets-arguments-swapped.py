class TourCounter:
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.taken = [[False] * cols for _ in range(rows)]
        self.left = rows * cols
        self.total = 0

    def targets(self, row, col):
        for a, b in ((1, 2), (2, 1)):
            for r in (row - a, row + a):
                for c in (col - b, col + b):
                    if 0 <= r < self.rows and 0 <= c < self.cols:
                        yield r, c

    def search(self, row, col):
        self.taken[row][col] = True
        self.left -= 1
        if self.left == 0:
            self.total += 1
        for r, c in self.targets(col, row):
            if not self.taken[r][c]:
                self.search(r, c)
        self.left += 1
        self.taken[row][col] = False


rows, cols, row, col = map(int, input().split())
counter = TourCounter(rows, cols)
counter.search(row, col)
print(counter.total)
