import sys

class Knight:
    OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.grid = [[None] * cols for _ in range(rows)]
        self.count = 0

    def free(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self.grid[r][c] is None

    def place(self, r, c):
        self.count += 1
        self.grid[r][c] = self.count

    def lift(self, r, c):
        self.grid[r][c] = None
        self.count -= 1

    def done(self):
        return self.count == self.rows * self.cols

    def solve(self, r, c):
        self.place(r, c)
        if self.done():
            return
        for dr, dc in self.OFFSETS:
            if self.free(r + dr, c + dc):
                if self.solve(r + dr, c + dc):
                    return True
        self.lift(r, c)
        return False

k = Knight(int(sys.argv[1]), int(sys.argv[2]))
if k.solve(int(sys.argv[3]), int(sys.argv[4])):
    for row in k.grid:
        print("\t".join(map(str, row)))
else:
    print("no tour")
