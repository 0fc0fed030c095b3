rows, cols, r, c = map(int, input().split())
used = [[False] * cols for _ in range(rows)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

def count(r, c, n):
    if n == rows * cols:
        return 1
    used[r][c] = True
    for dr, dc in JUMPS:
        total = 0
        a, b = r + dr, c + dc
        if 0 <= a < rows and 0 <= b < cols and not used[a][b]:
            total += count(a, b, n + 1)
    used[r][c] = False
    return total

print(count(r, c, 1))
