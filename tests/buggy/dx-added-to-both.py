class Knight:
    steps = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx * dx + dy * dy == 5]

    def __init__(self, size_x, size_y, x, y):
        self.size_x = size_x
        self.size_y = size_y
        self.board = [[0] * size_y for _ in range(size_x)]
        self.board[x][y] = 1
        self.route = [(x, y)]

    def can_go(self, x, y):
        return 0 <= x < self.size_x and 0 <= y < self.size_y and self.board[x][y] == 0

    def run(self):
        if len(self.route) == self.size_x * self.size_y:
            return True
        x, y = self.route[-1]
        for dx, dy in self.steps:
            x2, y2 = x + dx, y + dx
            if self.can_go(x2, y2):
                self.route.append((x2, y2))
                self.board[x2][y2] = len(self.route)
                if self.run():
                    return True
                self.board[x2][y2] = 0
                self.route.pop()
        return False


k = Knight(*[int(t) for t in input().split()])
if k.run():
    print(" -> ".join("({}, {})".format(x, y) for x, y in k.route))
else:
    print("no tour")
