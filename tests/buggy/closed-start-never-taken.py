import sys

def make_edges(h, w):
    edges = []
    for node in range(h * w):
        y, x = divmod(node, w)
        mine = []
        for dy, dx in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            if 0 <= y + dy < h and 0 <= x + dx < w:
                mine.append((y + dy) * w + x + dx)
        edges.append(mine)
    return edges

def cycles(node, togo):
    if togo == 0:
        return 1 if root in edges[node] else 0
    n = 0
    for nb in edges[node]:
        if avail[nb]:
            avail[nb] = False
            n += cycles(nb, togo - 1)
            avail[nb] = True
    return n

h, w, y, x = map(int, sys.argv[1:5])
edges = make_edges(h, w)
root = y * w + x
avail = [True] * (h * w)
print(cycles(root, h * w - 1))
