rows, cols, r, c = map(int, input().split())
board = [[0] * cols for _ in range(rows)]

def stuck(r, c, been):
    been = been | {(r, c)}
    if len(been) < rows * cols:
        for a, b in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
            if -1 < r + a <= rows - 1 and -1 < c + b <= cols - 1 and (r + a, c + b) not in been:
                if not stuck(r + a, c + b, been):
                    break
        else:
            return True
    board[r][c] = len(been)
    return False

if stuck(r, c, set()):
    print("no tour")
else:
    for row in board:
        print(*row)
