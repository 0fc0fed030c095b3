rows, cols, row, col = map(int, input().split())
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def count(path):
    if len(path) == rows * cols:
        return 1 + path
    total = 0
    for dr, dc in JUMPS:
        r, c = path[-1][0] + dr, path[-1][1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            total += count(path + [(r, c)])
    return total


print(count([(row, col)]))
