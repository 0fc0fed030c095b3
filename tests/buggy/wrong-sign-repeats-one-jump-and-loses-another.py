n, m, sr, sc = map(int, input().split())

MOVES = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, 1), (-1, -2)]
grid = [[0] * m for _ in range(n)]


def is_valid(r, c):
    return 0 <= r < n and 0 <= c < m and grid[r][c] == 0


def search(r, c, num):
    grid[r][c] = num
    if num == n * m:
        return True
    for dr, dc in MOVES:
        nr = r + dr
        nc = c + dc
        if is_valid(nr, nc):
            if search(nr, nc, num + 1):
                return True
    grid[r][c] = 0
    return False


if search(sr, sc, 1):
    for p in range(n):
        print(" ".join(str(grid[p][q]).rjust(3) for q in range(m)))
else:
    print("no tour")
