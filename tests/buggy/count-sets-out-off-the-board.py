import sys

J = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a) + abs(b) == 3]


def f(p, rest):
    if not rest:
        return 1
    r, c = p[-1]
    t = 0
    for a, b in J:
        q = (r + a, c + b)
        if q in rest:
            t += f(p + [q], rest - {q})
    return t


n, m, c, r = map(int, sys.stdin.read().split())
sq = {(i, j) for i in range(n) for j in range(m)}
print(f([(r, c)], sq - {(r, c)}))
