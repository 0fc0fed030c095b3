import sys

n, m, r0, c0 = [int(v) for v in sys.argv[1:5]]

dx = [-2, -2, -1, -1, 1, 1, 2, 2]
dy = [-1, 1, -2, 2, -2, 2, -1, 1]
squares = [[0] * m for _ in range(n)]


def can_move(r, c):
    return 0 <= r < n and 0 <= c < m and squares[r][c] == 0


def solve(r, c, depth):
    if depth == n * m - 1:
        return True
    for d in range(8):
        nr = r + dx[d]
        nc = c + dy[d]
        if can_move(nr, nc):
            squares[nr][nc] = depth + 1
            if solve(nr, nc, depth + 1):
                return True
            squares[nr][nc] = 0
    return False


squares[r0][c0] = 1
if solve(r0, c0, 1):
    for p in range(n):
        print([squares[p][q] for q in range(m)])
else:
    print("no tour")
