N, M, x, y = map(int, input().split())
board = [[0] * M for i in range(N)]
xs = [1, 1, -1, -1, 2, 2, -2, -2]
ys = [2, -2, 2, -2, 1, -1, 1, -1]
tours = 0

def walk(x, y, step):
    global tours
    board[x][y] = step
    if step == N * M:
        tours = tours + 1
    else:
        for k in range(8):
            a = x + xs[k]
            b = x + ys[k]
            if a >= 0 and a < N and b >= 0 and b < M and board[a][b] == 0:
                walk(a, b, step + 1)
    board[x][y] = 0

walk(x, y, 1)
print(tours)
