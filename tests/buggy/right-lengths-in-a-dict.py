import sys

class Left(dict):
    def __missing__(self, k): return False
    def walk(self, r, c):
        for hour in range(8):
            to = r + self.wave(hour - 2), c + self.wave(hour)
            if self[to]: return Left({**self, to: False}).walk(*to)
        return sum(not v for v in self.values())
    def wave(self, h): return (1, 2, 2, 1)[h % 4] * (1 if h % 8 < 4 else -1)

R, C = int(sys.argv[1]), int(sys.argv[2])
for r in range(R):
    print(*(Left({divmod(n, C): n != r * C + c for n in range(R * C)}).walk(r, c) for c in range(C)), sep="\t")
