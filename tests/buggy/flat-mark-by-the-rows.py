import sys

class Knight:
    J = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))

    def __init__(self, R, C):
        self.R, self.C = R, C
        self.a = [0] * (R * C)
        self.n = 0

    def ok(self, r, c):
        return 0 <= r < self.R and 0 <= c < self.C and not self.a[r * self.C + c]

    def visit(self, r, c):
        self.n += 1
        self.a[r * self.R + c] = self.n
        if self.n == len(self.a):
            return True
        for u, v in self.J:
            if self.ok(r + u, c + v) and self.visit(r + u, c + v):
                return True
        self.a[r * self.C + c] = 0
        self.n -= 1
        return False

    def __str__(self):
        return "\n".join(" ".join(map(str, self.a[i:i + self.C])) for i in range(0, len(self.a), self.C))

R, C, r, c = map(int, sys.argv[1:5])
k = Knight(R, C)
print(k if k.visit(r, c) else "no tour")
