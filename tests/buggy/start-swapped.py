from collections import defaultdict

n_rows, n_cols, s_row, s_col = map(int, input().split())
graph = defaultdict(list)
for r in range(n_rows):
    for c in range(n_cols):
        for dr, dc in [(1, 2), (2, 1), (1, -2), (2, -1)]:
            if r + dr < n_rows and 0 <= c + dc < n_cols:
                graph[r, c].append((r + dr, c + dc))
                graph[r + dr, c + dc].append((r, c))

def hamilton(node, trail):
    trail.append(node)
    finished = len(trail) == n_rows * n_cols
    i = 0
    while i < len(graph[node]) and not finished:
        other = graph[node][i]
        if other not in trail:
            finished = hamilton(other, trail)
        i += 1
    if not finished:
        trail.pop()
    return finished

trail = []
if hamilton((s_col, s_row), trail):
    for r in range(n_rows):
        print(*[trail.index((r, c)) + 1 for c in range(n_cols)])
else:
    print("no tour")
