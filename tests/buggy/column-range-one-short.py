class Tour:
    def __init__(self, h, w, y, x):
        self.w, self.h = w, h
        self.sq = [(x, y)]

    def options(self):
        x, y = self.sq[-1]
        xs = range(max(0, x - 2), min(self.w, x + 2))
        ys = range(max(0, y - 2), min(self.h, y + 3))
        return [(a, b) for a in xs for b in ys
                if (a - x) ** 2 + (b - y) ** 2 == 5 and (a, b) not in self.sq]

    def grow(self):
        if len(self.sq) == self.w * self.h:
            return True
        for o in self.options():
            self.sq.append(o)
            if self.grow():
                return True
            self.sq.pop()
        return False

    def __str__(self):
        s = ""
        for y in range(self.h):
            for x in range(self.w):
                s += "%3d" % (self.sq.index((x, y)) + 1)
            s += "\n"
        return s.rstrip()

t = Tour(*map(int, input().split()))
print(t if t.grow() else "no tour")
