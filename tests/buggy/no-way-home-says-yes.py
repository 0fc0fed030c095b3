import sys


class Circuit:
    def __init__(self, height, width, start):
        cells = [(i, j) for i in range(height) for j in range(width)]
        self.near = {}
        for i, j in cells:
            self.near[i, j] = [(k, l) for k, l in cells if abs(i - k) * abs(j - l) == 2]
        self.start = start
        self.stamp = {start: 1}

    def degree(self, cell):
        return sum(1 for o in self.near[cell] if o not in self.stamp)

    def grow(self, cell):
        if len(self.stamp) == len(self.near):
            return self.start in self.near[cell]
        if self.degree(self.start) == 0:
            return True
        fresh = [o for o in self.near[cell] if o not in self.stamp]
        for o in sorted(fresh, key=self.degree):
            self.stamp[o] = self.stamp[cell] + 1
            if self.grow(o):
                return True
            self.stamp.pop(o)
        return False


height, width, top, left = [int(v) for v in sys.argv[1:]]
circuit = Circuit(height, width, (top, left))
if not circuit.grow(circuit.start):
    print("no tour")
else:
    for i in range(height):
        print(*[circuit.stamp[i, j] for j in range(width)], sep="  ")
