import sys
from itertools import product

class Grid:
    L = [(a, b) for a, b in product(range(-2, 2), repeat=2) if a*a + b*b == 5]
    def __init__(self, w, h):
        self.w, self.h = w, h
        self.v = [[0]*h for _ in range(w)]
    def full(self): return all(all(col) for col in self.v)
    def ways(self, x, y):
        self.v[x][y] = 1
        res = 1 if self.full() else 0
        for a, b in self.L:
            if 0 <= x+a < self.w and 0 <= y+b < self.h and not self.v[x+a][y+b]:
                res += self.ways(x+a, y+b)
        self.v[x][y] = 0
        return res

h, w, y, x = map(int, sys.argv[1:])
print(Grid(w, h).ways(x, y))
