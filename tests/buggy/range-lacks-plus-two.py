import sys
from itertools import product


class Counter:
    def __init__(self, rows, cols):
        self.free = set(product(range(rows), range(cols)))
        self.moves = [m for m in product(range(-2, 2), repeat=2) if abs(m[0]) + abs(m[1]) == 3]
        self.total = 0

    def walk(self, r, c):
        self.free.remove((r, c))
        if len(self.free) == 0:
            self.total += 1
        for dr, dc in self.moves:
            if (r + dr, c + dc) in self.free:
                self.walk(r + dr, c + dc)
        self.free.add((r, c))


counter = Counter(int(sys.argv[1]), int(sys.argv[2]))
counter.walk(int(sys.argv[3]), int(sys.argv[4]))
print(counter.total)
