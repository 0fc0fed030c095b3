# no board: each step deletes the square from the graph
J = [(int(a) - 2, int(b) - 2) for a, b in "03 14 34 43 41 30 10 01".split()]
G = lambda n, m: {(r, c): [(r + a, c + b) for a, b in J] for r in range(n) for c in range(m)}
L = lambda g, p: 0 if p is None else 1 + L(g, next(filter(g.__contains__, g.pop(p)), None))
n, m, *_ = map(int, input().split())
[print(*[L(G(n, m), (r, c)) for c in range(m)], sep="\t") for r in range(n)]
