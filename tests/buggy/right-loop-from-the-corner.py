# A loop is the same loop wherever you begin, so always search from the corner
# and turn the numbers round afterwards.
import sys


class Ring:
    def __init__(self, rows, cols):
        self.left = {(r, c) for r in range(rows) for c in range(cols)}
        self.adj = {a: {b for b in self.left if {abs(a[0] - b[0]), abs(a[1] - b[1])} == {1, 2}}
                    for a in self.left}
        self.left -= {(0, 0)}
        self.beads = [(0, 0)]

    def close(self):
        if not self.left:
            return (0, 0) in self.adj[self.beads[-1]]
        if self.left.isdisjoint(self.adj[0, 0]):
            return False
        ahead = self.adj[self.beads[-1]] & self.left
        for sq in sorted(ahead, key=lambda s: (len(self.adj[s] & self.left), s)):
            self.left ^= {sq}
            self.beads += [sq]
            if self.close():
                return True
            self.left ^= {self.beads.pop()}
        return False


rows, cols, row, col = map(int, sys.argv[1:5])
ring = Ring(rows, cols)
if rows * cols % 2 or not ring.close():
    print("no tour")
else:
    shift = ring.beads.index((row, col))
    for r in range(rows):
        print(*((ring.beads.index((r, c)) - shift) % (rows * cols) + 1 for c in range(cols)))
