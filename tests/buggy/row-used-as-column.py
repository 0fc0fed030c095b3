class Knight:
    JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.visits = {}

    def destinations(self, square):
        found = []
        for dr, dc in self.JUMPS:
            r, c = square[0] + dr, square[0] + dc
            if 0 <= r < self.rows and 0 <= c < self.cols and (r, c) not in self.visits:
                found.append((r, c))
        return found

    def walk(self, square):
        self.visits[square] = len(self.visits) + 1
        options = self.destinations(square)
        if options:
            self.walk(min(options, key=lambda s: len(self.destinations(s))))

    def show(self):
        for r in range(self.rows):
            print(*[self.visits.get((r, c), 0) for c in range(self.cols)])


rows, cols, row, col = map(int, input().split())
knight = Knight(rows, cols)
knight.walk((row, col))
knight.show()
