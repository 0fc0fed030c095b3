from sys import argv


class Tour:
    JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))

    def __init__(self, n, m):
        self.n = n
        self.m = m
        self.cells = [0] * (n * m)
        self.placed = 0

    def reachable(self, pos):
        i, j = divmod(pos, self.m)
        for a, b in self.JUMPS:
            if 0 <= i + a < self.n and 0 <= j + b < self.m:
                yield (i + a) * self.m + j + b

    def search(self, pos):
        self.placed += 1
        self.cells[pos] = self.placed
        if self.placed == len(self.cells):
            return True
        for target in self.reachable(pos):
            if not self.cells[target] and self.search(target):
                return True
        self.cells[pos] = 0
        self.placed -= 1
        return False

    def __str__(self):
        lines = []
        for i in range(self.n):
            part = self.cells[i * self.m:(i + 1) * self.m]
            lines.append(" ".join(map(str, part)))
        return "\n".join(lines)


t = Tour(int(argv[1]), int(argv[2]))
first = int(argv[3]) * t.n + int(argv[4])
print(t if t.search(first) else "no tour")
