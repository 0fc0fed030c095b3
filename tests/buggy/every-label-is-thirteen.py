import sys


def tours(m, n, origin):
    """Yield the tours one at a time, as {square: visit number}."""
    cells = [(i, j) for i in range(m) for j in range(n)]
    graph = {}
    for i, j in cells:
        graph[i, j] = [(k, l) for k, l in cells if abs(i - k) * abs(j - l) == 2]
    label = {}

    def grow(v):
        label[v] = len(cells) + 1
        if len(label) == len(cells):
            yield dict(label)
        for u in graph[v]:
            if u not in label:
                yield from grow(u)
        label.pop(v)

    return grow(origin)


m, n, i, j = map(int, sys.argv[1:])
first = next(tours(m, n, (i, j)), None)
if first is None:
    print("no tour")
else:
    for i in range(m):
        print(" ".join(str(first[i, j]).rjust(2) for j in range(n)))
