import sys

HALVA = [(-2, 1), (-1, 2), (1, 2), (2, 1)]
HOPP = HALVA + [(-a, -b) for a, b in HALVA]


class Vandring:
    def __init__(self, rader, kolumner):
        self.rader = rader
        self.kolumner = kolumner
        self.mask = 0
        self.stig = []

    def ledig(self, r, k):
        if not (0 <= r < self.rader and 0 <= k < self.kolumner):
            return False
        return not (self.mask >> (r * self.kolumner + k))

    def vandra(self, r, k):
        self.mask |= 1 << (r * self.kolumner + k)
        self.stig.append((r, k))
        for a, b in HOPP:
            if self.ledig(r + a, k + b):
                return self.vandra(r + a, k + b)
        return len(self.stig)


rader, kolumner = int(sys.argv[1]), int(sys.argv[2])
for r in range(rader):
    rad = [Vandring(rader, kolumner).vandra(r, k) for k in range(kolumner)]
    print(" ".join(map(str, rad)))
