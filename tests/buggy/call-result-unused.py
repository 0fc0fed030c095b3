class Tour:
    def __init__(self, rows, cols, start):
        self.rows, self.cols = rows, cols
        self.seen = {start: 1}

    def moves(self, r, c):
        for p, q in (1, 2), (2, 1):
            for s in (r + p, c + q), (r + p, c - q), (r - p, c + q), (r - p, c - q):
                if 0 <= s[0] < self.rows and 0 <= s[1] < self.cols and s not in self.seen:
                    yield s

    def grow(self, at):
        if len(self.seen) == self.rows * self.cols: return True
        for s in self.moves(*at):
            self.seen[s] = len(self.seen) + 1
            self.grow(s)
            del self.seen[s]
        return False

v = list(map(int, input().split()))
start = (v[2], v[3])
t = Tour(v[0], v[1], start)
if t.grow(start):
    for r in range(t.rows):
        print(*[t.seen[r, c] for c in range(t.cols)])
else:
    print("no tour")
