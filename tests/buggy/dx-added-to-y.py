import sys


class Knight:
    def __init__(self, width, height):
        self.width = width
        self.height = height
        self.seen = {}

    def moves(self, x, y):
        for dx, dy in [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]:
            nx, ny = x + dx, y + dx
            if 0 <= nx < self.width and 0 <= ny < self.height:
                if (nx, ny) not in self.seen:
                    yield nx, ny

    def ride(self, x, y):
        self.seen[x, y] = len(self.seen) + 1
        if len(self.seen) == self.width * self.height:
            return True
        if any(self.ride(nx, ny) for nx, ny in self.moves(x, y)):
            return True
        del self.seen[x, y]
        return False


height, width, y, x = (int(a) for a in sys.argv[1:5])
knight = Knight(width, height)
if knight.ride(x, y):
    for y in range(height):
        print(" ".join(str(knight.seen[x, y]).rjust(2) for x in range(width)))
else:
    print("no tour")
