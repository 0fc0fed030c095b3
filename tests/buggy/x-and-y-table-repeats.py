import sys

H, W, y0, x0 = map(int, sys.stdin.read().split())
moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, -2)]
total = 0


def explore(x, y, board):
    global total
    board = dict(board)
    board[(x, y)] = len(board) + 1
    if len(board) == W * H:
        total += 1
        return
    for dx, dy in moves:
        nx = x + dx
        ny = y + dy
        if 0 <= nx < W and 0 <= ny < H and (nx, ny) not in board:
            explore(nx, ny, board)


explore(x0, y0, {})
print(total)
