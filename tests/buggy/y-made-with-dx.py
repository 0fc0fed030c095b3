import sys


class Tour:
    MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))

    def __init__(self, w, h, x, y):
        self.w = w
        self.h = h
        self.path = [(x, y)]
        self.seen = {(x, y)}

    def options(self, p):
        x, y = p
        out = []
        for dx, dy in self.MOVES:
            nx, ny = x + dx, y + dx
            if 0 <= nx < self.w and 0 <= ny < self.h and (nx, ny) not in self.seen:
                out.append((nx, ny))
        return out

    def search(self):
        if len(self.path) == self.w * self.h:
            return True
        for p in sorted(self.options(self.path[-1]), key=lambda q: len(self.options(q))):
            self.seen.add(p)
            self.path.append(p)
            if self.search():
                return True
            self.path.pop()
            self.seen.remove(p)
        return False

    def show(self):
        for y in range(self.h):
            print([self.path.index((x, y)) + 1 for x in range(self.w)])


h, w, y, x = [int(t) for t in sys.stdin.read().split()]
t = Tour(w, h, x, y)
if t.search():
    t.show()
else:
    print("no tour")
