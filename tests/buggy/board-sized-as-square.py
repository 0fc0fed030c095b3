height, width, start_row, start_col = map(int, input().split())

MOVES = []
for p in (1, -1):
    for q in (1, -1):
        MOVES.append((p, 2 * q))
        MOVES.append((2 * p, q))
visited = [0] * (height * height)


def options(r, c):
    result = []
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < height and 0 <= nc < width and visited[nr * width + nc] == 0:
            result.append((nr, nc))
    return result


def backtrack(r, c, step):
    visited[r * width + c] = step
    if step == height * width:
        return True
    for nr, nc in options(r, c):
        if backtrack(nr, nc, step + 1):
            return True
    visited[r * width + c] = 0
    return False


if backtrack(start_row, start_col, 1):
    for p in range(height):
        print([visited[p * width + q] for q in range(width)])
else:
    print("no tour")
