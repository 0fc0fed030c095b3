import sys


class Roth:
    def __init__(self, h, w):
        self.h, self.w = h, w
        self.num = {}
        self.jumps = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx ** 2 + dy ** 2 == 5]

    def free_from(self, x, y):
        spots = [(x + dx, y + dy) for dx, dy in self.jumps]
        spots = [(a, b) for a, b in spots if 0 <= a < self.w and 0 <= b < self.h]
        return [p for p in spots if p not in self.num]

    def score(self, p):
        x, y = p
        cx = (self.w - 1) / 2
        cy = (self.h - 1) / 2
        dist = (x - cx) ** 2 + (y - cy) ** 2
        return len(self.free_from(x, y)), -dist

    def walk(self, x, y):
        self.num[x, y] = 1
        while self.free_from(x, y):
            x, y = min(self.free_from(x, y), key=self.score)
            self.num[x, y] = len(self.num) + 1

    def show(self):
        for y in range(self.h):
            print(" ".join(str(self.num.get((x, y), 0)).rjust(3) for x in range(self.w)))


h, w, y, x = map(int, sys.argv[1:])
roth = Roth(h, w)
roth.walk(y, x)
roth.show()
