import sys

n, m, a, b = map(int, sys.argv[1:5])
dx = [-2, -2, -1, -1, 1, 1, 2, 2]
dy = [-1, 1, -2, 2, -2, 2, -1, 1]
seen = {}


def wander(x, y, k):
    seen[x, y] = k
    for i in range(8):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < 0 or ny < 0 or nx >= n or ny >= m:
            continue
        if (nx, ny) not in seen:
            wander(nx, ny, k + 1)


wander(a, b, 1)
for x in range(n):
    print(" ".join(str(seen.get((x, y), 0)) for y in range(m)))
