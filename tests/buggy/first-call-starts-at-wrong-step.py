ROWS, COLS, sr, sc = map(int, input().split())

MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def get_moves(visited, r, c):
    result = []
    for dr, dc in MOVES:
        nr = r + dr
        nc = c + dc
        if 0 <= nr < ROWS and 0 <= nc < COLS and visited[nr][nc] == -1:
            result.append((nr, nc))
    return result


def explore(visited, r, c, depth):
    if depth == ROWS * COLS - 1:
        return True
    for nr, nc in get_moves(visited, r, c):
        visited[nr][nc] = depth + 1
        if explore(visited, nr, nc, depth + 1):
            return True
        visited[nr][nc] = -1
    return False


visited = [[-1] * COLS for _ in range(ROWS)]
visited[sr][sc] = 0
if explore(visited, sr, sc, 1):
    for p in range(ROWS):
        print([visited[p][q] for q in range(COLS)])
else:
    print("no tour")
