import sys


def build_graph(height, width):
    graph = [[] for _ in range(height * width)]
    for u in range(height * width):
        for v in range(u):
            gap_r = abs(u // height - v // height)
            gap_c = abs(u % width - v % width)
            if (gap_r, gap_c) in ((1, 2), (2, 1)):
                graph[u].append(v)
                graph[v].append(u)
    return graph


def hamiltonian(graph, order, seen):
    """Generate every Hamiltonian path that starts with order."""
    if len(order) == len(graph):
        yield list(order)
    for v in graph[order[-1]]:
        if v not in seen:
            seen.add(v)
            order.append(v)
            yield from hamiltonian(graph, order, seen)
            order.pop()
            seen.discard(v)


def main(args):
    height, width, r, c = map(int, args)
    source = r * width + c
    paths = hamiltonian(build_graph(height, width), [source], {source})
    path = next(paths, None)
    if path is None:
        print("no tour")
        return
    label = {v: k + 1 for k, v in enumerate(path)}
    for v in range(height * width):
        print(label[v], end="\n" if v % width == width - 1 else " ")


main(sys.argv[1:])
