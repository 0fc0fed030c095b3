def build_graph(rows, cols):
    graph = {}
    for r in range(rows):
        for c in range(cols):
            graph[r, c] = []
    for u in graph:
        for v in graph:
            if abs(u[0] - v[0]) * abs(u[1] - v[1]) == 2:
                graph[u].append(v)
    return graph


def dfs(graph, node, seen, trail):
    seen.add(node)
    trail.append(node)
    done = len(trail) == len(graph)
    i = 0
    while i < len(graph[node]) and not done:
        if graph[node][i] not in seen:
            done = dfs(graph, graph[node][i], seen, trail)
            i += 1
    if not done:
        trail.pop()
        seen.remove(node)
    return done


if __name__ == "__main__":
    rows, cols, row, col = map(int, input().split())
    trail = []
    if dfs(build_graph(rows, cols), (row, col), set(), trail):
        label = {node: i + 1 for i, node in enumerate(trail)}
        for r in range(rows):
            print(*[label.get((r, c), 0) for c in range(cols)])
    else:
        print("no tour")
