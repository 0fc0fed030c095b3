import sys

class Finished(Exception):
    pass

rows, cols, r, c = map(int, sys.argv[1:5])
board = {(i, j): None for i in range(rows) for j in range(cols)}

def hop(i, j, n):
    try:
        if board[i, j] is not None:
            return
    except KeyError:
        return
    board[i, j] = n
    if None not in board.values():
        raise Finished
    for a in (1, -1):
        for b in (2, -2):
            hop(i + a, j + b, n + 1)
            hop(i + b, j + a, n + 1)
    board[i, j] = None

try:
    hop(r, c, 1)
    print("no tour")
except Finished:
    for i in range(rows):
        print(*[board[i, j] for j in range(cols)])
