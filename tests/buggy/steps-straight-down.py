from sys import argv

ROWS = int(argv[1])
COLS = int(argv[2])
start = (int(argv[3]), int(argv[4]))

moves = []
for a in (-2, -1, 1, 2):
    for b in range(-2, 3):
        if abs(a) != abs(b):
            moves.append((a, b))

board = [[0] * COLS for r in range(ROWS)]
path = [start]
board[start[0]][start[1]] = 1


def backtrack():
    if len(path) == ROWS * COLS:
        return True
    r, c = path[-1]
    for m in moves:
        nr = r + m[0]
        nc = c + m[1]
        if nr < 0 or nr >= ROWS or nc < 0 or nc >= COLS:
            continue
        if board[nr][nc] > 0:
            continue
        path.append((nr, nc))
        board[nr][nc] = len(path)
        if backtrack():
            return True
        path.pop()
        board[nr][nc] = 0
    return False


if backtrack():
    for r in range(ROWS):
        print(*board[r])
else:
    print("no tour")
