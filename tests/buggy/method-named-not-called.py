class Chessboard:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.cells = [[0] * cols for _ in range(rows)]
        self.used = 0

    def finished(self):
        return self.used == self.rows * self.cols

    def open(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and not self.cells[r][c]

    def tour(self, r, c):
        self.used += 1
        self.cells[r][c] = self.used
        if self.finished:
            return True
        for dr, dc in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
            if self.open(r + dr, c + dc) and self.tour(r + dr, c + dc):
                return True
        self.cells[r][c] = 0
        self.used -= 1
        return False

    def __str__(self):
        return "\n".join(" ".join(map(str, line)) for line in self.cells)


data = list(map(int, input().split()))
game = Chessboard(data[0], data[1])
print(game if game.tour(data[2], data[3]) else "no tour")
