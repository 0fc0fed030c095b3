rows, cols, r0, c0 = map(int, input().split())

dx = [2, 1, -1, -2, -2, -1, 1, 2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
board = [[0] * cols for _ in range(rows)]


def can_move(r, c):
    return 0 <= r <= rows and 0 <= c < cols and board[r][c] == 0


def explore(r, c, move_num):
    board[r][c] = move_num
    if move_num == rows * cols:
        board[r][c] = 0
        return 1
    ways = 0
    for d in range(8):
        nr = r + dx[d]
        nc = c + dy[d]
        if can_move(nr, nc):
            ways += explore(nr, nc, move_num + 1)
    board[r][c] = 0
    return ways


answer = explore(r0, c0, 1)
print(answer)
