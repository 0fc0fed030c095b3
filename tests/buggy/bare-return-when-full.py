import sys

WALL = 999
JUMPS = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]


class Board:
    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.n = 0
        self.g = []
        for y in range(height + 4):
            if y < 2 or y >= height + 2:
                self.g.append([WALL] * (width + 4))
            else:
                self.g.append([WALL, WALL] + [0] * width + [WALL, WALL])

    def put(self, x, y):
        self.n += 1
        self.g[y][x] = self.n

    def take(self, x, y):
        self.n -= 1
        self.g[y][x] = 0

    def solve(self, x, y):
        self.put(x, y)
        if self.n == self.width * self.height:
            return
        for dx, dy in JUMPS:
            if self.g[y + dy][x + dx] == 0 and self.solve(x + dx, y + dy):
                return True
        self.take(x, y)
        return False

    def __str__(self):
        bar = "+" + "-" * (3 * self.width + 1) + "+"
        lines = [bar]
        for y in range(2, self.height + 2):
            lines.append("|" + "".join("%3d" % v for v in self.g[y][2:-2]) + " |")
        return "\n".join(lines + [bar])


b = Board(int(sys.argv[1]), int(sys.argv[2]))
y0 = int(sys.argv[3]) + 2
x0 = int(sys.argv[4]) + 2
print(b if b.solve(x0, y0) else "no tour")
