def neighbours(square, n, m):
    i, j = square
    result = []
    for di in (-2, -1, 1, 2):
        for dj in (-2, -1, 1, 2):
            if abs(di) != abs(dj):
                if i + di in range(n) and j + dj in range(m):
                    result.append((i + di, j + dj))
    return result


def find(path, graph):
    """Gives back a whole tour, or None."""
    if len(path) == len(graph):
        return path
    for nxt in graph[path[-1]]:
        if nxt in path:
            answer = find(path + [nxt], graph)
            if answer is not None:
                return answer
    return None


def main():
    n, m, i0, j0 = map(int, input().split())
    graph = {(i, j): neighbours((i, j), n, m) for i in range(n) for j in range(m)}
    tour = find([(i0, j0)], graph)
    if tour is None:
        print("no tour")
    else:
        for i in range(n):
            print([tour.index((i, j)) + 1 if (i, j) in tour else 0 for j in range(m)])


main()
