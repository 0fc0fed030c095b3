class Trail:
    """A path that only knows its last square and the path before it."""

    ORDER = "41 03 30 14 01 43 10 34".split()

    def __init__(self, row, col, before=None):
        self.row, self.col, self.before = row, col, before
        self.length = before.length + 1 if before else 1

    def __getitem__(self, square):
        if square == (self.row, self.col):
            return self.length
        return self.before[square] if self.before else 0

    def grown(self, rows, cols):
        for code in self.ORDER:
            r = self.row + int(code[0]) - 2
            c = self.col + int(code[1]) - 2
            if r % rows == r and c % cols == c and not self[r, c]:
                return Trail(r, c, self).grown(rows, cols)
        return self


rows, cols, row, col = map(int, input().split())
trail = Trail(row, col).grown(rows, cols)
for r in range(rows):
    print([trail[r, c] for c in range(cols)])
