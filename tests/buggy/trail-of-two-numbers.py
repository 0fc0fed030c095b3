import sys
H, W, sr, sc = map(int, sys.stdin.readline().split())
board = [[-1] * W for _ in range(H)]
L = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
reach = {}
for r in range(H):
    for c in range(W):
        lst = []
        for dr, dc in L:
            if 0 <= r + dr < H and 0 <= c + dc < W:
                lst.append((r + dr, c + dc))
        reach[(r, c)] = lst

def count():
    if len(trail) == H * W:
        return 1
    total = 0
    for r, c in reach[trail[-1]]:
        if board[r][c] == -1:
            board[r][c] = len(trail)
            trail.append((r, c))
            total += count()
            trail.pop()
            board[r][c] = -1
    return total

trail = [sr, sc]
board[sr][sc] = 0
print(count())
