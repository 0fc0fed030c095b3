class Knight:
    JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.grid = [[0] * cols for _ in range(rows)]
        self.count = 0

    def free(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self.grid[r][c] == 0

    def visit(self, r, c):
        self.count += 1
        self.grid[r][c] = self.count

    def leave(self, r, c):
        self.grid[r][c] = 0
        self.count -= 1

    def tour(self, r, c):
        self.visit(r, c)
        if self.count == self.rows * self.cols:
            return True
        for dr, dc in self.JUMPS:
            if self.free(r + dr, c + dc) and self.tour(r + dr, c + dc):
                return True
            self.leave(r, c)
        return False

if __name__ == "__main__":
    R, C, r, c = map(int, input().split())
    k = Knight(R, C)
    if k.tour(r, c):
        for line in k.grid:
            print(" ".join("%2d" % v for v in line))
    else:
        print("no tour")
