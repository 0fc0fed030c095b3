import sys


class Trail:
    """trail >> square moves on, ~trail lists the ways on, and a full trail is true."""

    def __init__(self, left, squares=()):
        self.left, self.squares = left, squares

    def __rshift__(self, square):
        return Trail(self.left - {square}, self.squares + (square,))

    def __invert__(self):
        r, c = self.squares[-1]
        return sorted(s for s in self.left if abs((s[0] - r) * (s[1] - c)) == 2)

    def __bool__(self):
        return not self.left

    def __pos__(self):
        return next(filter(None, (+(self >> s) for s in ~self)), self)

    def __matmul__(self, square):
        return self.squares.index(square)


R, C, r, c = map(int, sys.stdin.read().split())
t = +(Trail(frozenset(divmod(i, C) for i in range(R * C))) >> (r, c))
if t:
    for i in range(R):
        print([t @ (i, j) for j in range(C)])
else:
    print("no tour")
