n, m, y, x = map(int, input().split())
everything = [(i, j) for i in range(n) for j in range(m)]
near = {p: {q for q in everything if (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 == 5} for p in everything}

def tours(*path):
    if len(path) == n * m:
        yield path
    for q in sorted(near[path[-1]].difference(path), key=lambda q: len(near[q].difference(path))):
        yield from tours(*path, q)

for t in tours((y, x)):
    for i in range(n):
        print(*[t.index((i, j)) for j in range(m)])
    break
else:
    print("no tour")
