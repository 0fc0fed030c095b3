from collections import defaultdict

rows, cols, row, col = map(int, input().split())
links = defaultdict(list)
for r in range(rows):
    for c in range(cols):
        for a, b in (1, 2), (1, -2), (2, 1), (2, 1):
            if r + a < rows and 0 <= c + b < cols:
                links[r, c].append((r + a, c + b))
                links[r + a, c + b].append((r, c))

# How many paths end on this square, having used these squares?
layer = {((row, col), frozenset([(row, col)])): 1}
for _ in range(rows * cols - 1):
    following = defaultdict(int)
    for (end, used), paths in layer.items():
        for square in links[end]:
            if square not in used:
                following[square, used | {square}] += paths
    layer = following
print(sum(layer.values()))
