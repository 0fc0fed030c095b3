import sys
from itertools import product

# a knight goes two one way and one the other
DELTAS = [(a, b) for a, b in product([-2, -1, 1, 2], repeat=2) if abs(a) != abs(b)]


class Knight:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.been = set()
        self.route = []

    def options(self, pos):
        # where can I go from pos?
        for a, b in DELTAS:
            r, c = pos[0] + a, pos[1] + b
            if 0 <= r < self.rows and 0 <= c < self.cols and (r, c) not in self.been:
                yield (r, c)

    def explore(self, pos):
        self.been.add(pos)
        self.route.append(pos)
        # finished when every square is in the route
        if len(self.route) == self.rows * self.cols:
            return True
        for nxt in self.options(pos):
            if self.explore(nxt):
                return True
        # backtrack
        self.been.remove(pos)
        self.route.pop()
        return False

    def display(self):
        number = {pos: i + 1 for i, pos in enumerate(self.route)}
        for r in range(self.rows):
            print("\t".join(str(number.get((r, c), 0)) for c in range(self.cols)))


rows, cols, r0, c0 = [int(a) for a in sys.argv[1:]]
k = Knight(rows, cols)
if k.explore((r0, c0)):
    k.display
else:
    print("no tour")
