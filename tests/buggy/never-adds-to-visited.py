data = input().split()
ROWS = int(data[0])
COLS = int(data[1])
start = (int(data[2]), int(data[3]))
deltas = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]
visited = set()
route = []

def dfs(sq):
    route.append(sq)
    if len(route) == ROWS * COLS:
        return True
    for d in deltas:
        new = (sq[0] + d[0], sq[1] + d[1])
        if new[0] < 0 or new[0] >= ROWS or new[1] < 0 or new[1] >= COLS:
            continue
        if new not in visited and dfs(new):
            return True
    visited.remove(sq)
    route.pop()
    return False

if dfs(start):
    out = [[0] * COLS for _ in range(ROWS)]
    for i, (r, c) in enumerate(route, 1):
        out[r][c] = i
    for line in out:
        print(*line)
else:
    print("no tour")
