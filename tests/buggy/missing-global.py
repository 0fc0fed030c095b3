# ruff: noqa: F823, F841 (these are the bug)
import sys

H = int(sys.argv[1])
W = int(sys.argv[2])
board = [[0 for x in range(W)] for y in range(H)]
tours = 0

def explore(y, x, move):
    board[y][x] = move
    if move == H * W:
        tours += 1
    else:
        for dy, dx in zip([2, 2, -2, -2, 1, 1, -1, -1], [1, -1, 1, -1, 2, -2, 2, -2]):
            if 0 <= y + dy < H and 0 <= x + dx < W:
                if board[y + dy][x + dx] == 0:
                    explore(y + dy, x + dx, move + 1)
    board[y][x] = 0

explore(int(sys.argv[3]), int(sys.argv[4]), 1)
print(tours)
