import sys

rows, cols, r, c = map(int, sys.argv[1:5])
# a wall two squares thick means no bounds checks
WALL = -1
board = [[WALL] * (cols + 4)] * (rows + 4)
for i in range(2, rows + 2):
    for j in range(2, cols + 2):
        board[i][j] = 0

def full():
    for line in board:
        if 0 in line:
            return False
    return True

def ride(i, j, n):
    board[i][j] = n
    if full():
        return True
    for a, b in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
        if board[i + a][j + b] == 0:
            if ride(i + a, j + b, n + 1):
                return True
    board[i][j] = 0
    return False

if ride(r + 2, c + 2, 1):
    for line in board[2:-2]:
        print(*line[2:-2])
else:
    print("no tour")
