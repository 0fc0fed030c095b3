import sys

h, w, y, x = map(int, sys.argv[1:5])

def first_free(pos, path):
    for a, b in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]:
        p = (pos[0] + a, pos[1] + b)
        if 0 <= p[0] < h and 0 <= p[1] < w and p not in path:
            return p
    return None

path = [(y, x)]
pos = (y, x)
while pos is not None:
    path.append(pos)
    pos = first_free(pos, path)
for i in range(h):
    print(*[path.index((i, j)) + 1 if (i, j) in path else "." for j in range(w)])
