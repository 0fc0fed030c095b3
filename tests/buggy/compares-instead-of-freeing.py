import sys
class Counter:
    def __init__(self, R, C):
        self.free = {(r, c): True for r in range(R) for c in range(C)}
        self.left = R*C
        self.n = 0
    def go(self, r, c):
        self.free[r, c] = False
        self.left -= 1
        if self.left == 0: self.n += 1
        for p in (r-2,c+1),(r-1,c+2),(r+1,c+2),(r+2,c+1),(r+2,c-1),(r+1,c-2),(r-1,c-2),(r-2,c-1):
            if self.free.get(p): self.go(*p)
        self.left += 1
        self.free[r, c] == True
R, C, r, c = map(int, sys.argv[1:])
k = Counter(R, C)
k.go(r, c)
print(k.n)
