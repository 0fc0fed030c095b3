import sys
from collections import namedtuple

Point = namedtuple("Point", "x y")


class Knight:
    def __init__(self, size):
        self.size = size
        self.seen = set()
        self.history = []

    def enter(self, p):
        self.seen.add(p)
        self.history.append(p)

    def leave(self):
        p = self.history.pop()
        self.seen.discard(p)

    def reachable(self, p):
        out = []
        for dx, dy in [(1, 2), (2, 1)]:
            for sx, sy in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
                x, y = p.x + dx * sx, p.y + dy * sy
                if x in range(self.size.x) and y in range(self.size.y):
                    out.append(Point(x, y))
        return out

    def run(self, p):
        if len(self.seen) == self.size.x * self.size.y:
            return True
        for q in self.reachable(p):
            if q in self.seen:
                continue
            self.enter(q)
            if self.run(q):
                return True
            self.leave()
        return False


size = Point(int(sys.argv[1]), int(sys.argv[2]))
first = Point(int(sys.argv[4]), int(sys.argv[3]))
k = Knight(size)
k.enter(first)
if k.run(first):
    order = {p: n for n, p in enumerate(k.history)}
    for y in range(size.y):
        print(" ".join(str(order[Point(x, y)]) for x in range(size.x)))
else:
    print("no tour")
