ROWS, COLS, sr, sc = map(int, input().split())

directions = []
for p in (1, -1):
    for q in (1, -1):
        directions.append((p, 2 * q))
        directions.append((2 * p, q))


def solve(board, i, j, move_num):
    board[(i, j)] = move_num
    if move_num == ROWS * COLS:
        return True
    for dr, dc in directions:
        ni = i + dr
        nj = j + dc
        if 0 <= ni < ROWS and 0 <= nj < COLS and (ni, nj) not in board:
            if solve(board, ni, nj, move_num + 1):
                return True
    return False


board = {}
if solve(board, sr, sc, 1):
    for p in range(ROWS):
        print(" ".join(str(board.get((p, q), 0)).rjust(3) for q in range(COLS)))
else:
    print("no tour")
