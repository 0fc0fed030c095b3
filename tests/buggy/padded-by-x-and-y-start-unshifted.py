import sys
h, w, y0, x0 = map(int, sys.argv[1:])
g = [[0 if 2 <= y < h+2 and 2 <= x < w+2 else -1 for y in range(h+4)] for x in range(w+4)]
ans = 0

def dfs(x, y, n):
    global ans
    g[x][y] = n
    if n == w*h:
        ans += 1
    else:
        for a, b in [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]:
            if g[x+a][y+b] == 0:
                dfs(x+a, y+b, n+1)
    g[x][y] = 0

dfs(x0, y0, 1)
print(ans)
