def build_graph(rows, cols):
    graph = {}
    for r in range(rows):
        for c in range(rows):
            graph[(r, c)] = []
            for dr, dc in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]:
                if 0 <= r + dr < rows and 0 <= c + dc < cols:
                    graph[(r, c)].append((r + dr, c + dc))
    return graph

def count_tours(graph, node, seen):
    if len(seen) == len(graph):
        return 1
    ways = 0
    for other in graph[node]:
        if other not in seen:
            seen.add(other)
            ways += count_tours(graph, other, seen)
            seen.remove(other)
    return ways

rows, cols, r, c = map(int, input().split())
print(count_tours(build_graph(rows, cols), (r, c), {(r, c)}))
