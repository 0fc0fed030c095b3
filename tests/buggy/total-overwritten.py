rows, cols, r, c = map(int, input().split())
visited = [[False] * cols for _ in range(rows)]
moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def count(r, c, depth):
    if depth == rows * cols:
        return 1
    visited[r][c] = True
    total = 0
    for dr, dc in moves:
        if 0 <= r + dr < rows and 0 <= c + dc < cols:
            if not visited[r + dr][c + dc]:
                total = count(r + dr, c + dc, depth + 1)
    visited[r][c] = False
    return total


print(count(r, c, 1))
