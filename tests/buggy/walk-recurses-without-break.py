class Walk:
    def __init__(self, w, h):
        self.w, self.h = w, h
        self.g = [[0]*w for _ in range(h)]
    def free(self, x, y):
        return 0 <= x < self.w and 0 <= y < self.h and self.g[y][x] == 0
    def go(self, x, y, n):
        self.g[y][x] = n
        for dx, dy in (1,-2),(2,-1),(2,1),(1,2),(-1,2),(-2,1),(-2,-1),(-1,-2):
            if self.free(x+dx, y+dy):
                self.go(x+dx, y+dy, n+1)

h, w, y, x = map(int, input().split())
k = Walk(w, h)
k.go(x, y, 1)
for r in k.g: print(*r)
