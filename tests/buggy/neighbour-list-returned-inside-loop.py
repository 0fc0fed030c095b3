ROWS, COLS, sr, sc = map(int, input().split())

dx = [2, 1, -1, -2, -2, -1, 1, 2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
squares = [[0] * COLS for _ in range(ROWS)]


def can_move(r, c):
    return 0 <= r < ROWS and 0 <= c < COLS and squares[r][c] == 0


def options(r, c):
    result = []
    for d in range(8):
        nr = r + dx[d]
        nc = c + dy[d]
        if can_move(nr, nc):
            result.append((nr, nc))
        return result


def search(r, c, depth):
    squares[r][c] = depth
    if all(0 not in line for line in squares) and abs((r - sr) * (c - sc)) == 2:
        return True
    ordered = sorted(options(r, c), key=lambda s: len(options(s[0], s[1])))
    for nr, nc in ordered:
        if search(nr, nc, depth + 1):
            return True
    squares[r][c] = 0
    return False


if search(sr, sc, 1):
    for p in range(ROWS):
        print(" ".join(str(squares[p][q]).rjust(3) for q in range(COLS)))
else:
    print("no tour")
