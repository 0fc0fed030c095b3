import sys


class Board:
    JUMPS = [(sx * a, sy * (3 - a)) for a in (1, 2) for sx in (1, -1) for sy in (1, -1)]

    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.cells = [[-1] * width for _ in range(height)]

    def neighbours(self, x, y):
        for dx, dy in self.JUMPS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < self.width and 0 <= ny < self.height:
                if self.cells[ny][nx] < 0:
                    yield nx, ny

    def tours(self, x, y, step=0):
        self.cells[y][x] = step
        if step == self.width * self.height - 1:
            yield self
        for nx, ny in self.neighbours(x, y):
            yield from self.tours(nx, ny, step + 1)
        self.cells[y][x] = -1

    def __str__(self):
        rule = "+" + "----+" * self.width
        lines = [rule]
        for row in self.cells:
            lines.append("|" + "|".join(" %2d " % v for v in row) + "|")
            lines.append(rule)
        return "\n".join(lines)


height, width, y, x = map(int, sys.stdin.read().split())
for solved in Board(height, width).tours(x, y):
    print(solved)
else:
    print("no tour")
