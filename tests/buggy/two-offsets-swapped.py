N, M, X0, Y0 = map(int, input().split())
dx = [-2, -1, 1, 2, 2, 1, -2, -1]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
used = [[False] * M for _ in range(N)]
path = []


def nbrs(x, y):
    lst = []
    for i in range(8):
        a, b = x + dx[i], y + dy[i]
        if 0 <= a < N and 0 <= b < M and not used[a][b]:
            lst.append((a, b))
    return lst


def closed(x, y):
    if all(all(row) for row in used):
        if abs(x - X0) * abs(y - Y0) == 2:
            return path
        return None
    if not nbrs(X0, Y0):
        return None
    for a, b in sorted(nbrs(x, y), key=lambda p: len(nbrs(*p))):
        used[a][b] = True
        path.append((a, b))
        res = closed(a, b)
        if res:
            return res
        path.pop()
        used[a][b] = False
    return None


used[X0][Y0] = True
path.append((X0, Y0))
ans = closed(X0, Y0)
if ans:
    pos = {p: k + 1 for k, p in enumerate(ans)}
    for x in range(N):
        print(*[pos.get((x, y), 0) for y in range(M)])
else:
    print("no tour")
