# counts the knights tours
DX = [-2, -2, 2, 2, -1, -1, 1, 1]
DY = [-1, 1, -1, 1, -2, 2, -2, 2]


def dfs(x, y, n, m, used, depth, ends):
    if depth == n * m:
        ends.append((x, y))  # where this tour finished
        return
    for d in range(8):
        tx = x + DX[d]
        ty = y + DY[d]
        # skip bad squares
        if tx < 0 or ty < 0 or tx >= n or ty >= m:
            continue
        if used[tx][ty]:
            break
        used[tx][ty] = True
        dfs(tx, ty, n, m, used, depth + 1, ends)
        used[tx][ty] = False


def main():
    n, m, sx, sy = list(map(int, input().split()))
    used = [[False] * m for i in range(n)]
    used[sx][sy] = True
    ends = []
    dfs(sx, sy, n, m, used, 1, ends)
    # one entry for each tour
    print(len(ends))


main()
