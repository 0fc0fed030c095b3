import sys, itertools

class Counter:
    def __init__(self, rows, cols):
        self.free = [True] * (rows*cols)
        self.left = rows*cols
        self.to = [[] for _ in self.free]
        for r, c, r2, c2 in itertools.product(range(rows), range(cols), repeat=2):
            if (r-r2)**2 + (c-c2)**2 == 5:
                self.to[r*cols+c].append(r2*cols+c2)
    def go(self, s):
        if not self.free[s]: return 0
        if self.left == 1: return 1
        self.free[s] = False
        self.left -= 1
        n = sum(map(self.go, self.to[s]))
        self.free[s] = True
        return n

rows, cols, r, c = map(int, sys.argv[1:5])
print(Counter(rows, cols).go(r*cols+c))
