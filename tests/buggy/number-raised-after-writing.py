class Knight:
    def __init__(self, row, col):
        self.place = (row, col)
        self.clock = 1
        self.log = {self.place: 1}

    def hop(self, rows, cols):
        for a, b in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
            new = (self.place[0] + a, self.place[1] + b)
            if new[0] in range(rows) and new[1] in range(cols) and new not in self.log:
                self.place = new
                self.log[new] = self.clock
                self.clock += 1
                return True
        return False


rows, cols, row, col = map(int, input().split())
knight = Knight(row, col)
while knight.hop(rows, cols):
    pass
for i in range(rows):
    print(" ".join(str(knight.log.get((i, j), 0)) for j in range(cols)))
