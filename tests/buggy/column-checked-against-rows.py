import sys

n, m, r, c = map(int, sys.argv[1:5])

def hops(r, c):
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b):
                if 0 <= r + a < n and 0 <= c + b < n:
                    yield r + a, c + b

def tours(path):
    if len(path) == n * m:
        yield path
        return
    for sq in hops(*path[-1]):
        if sq not in path:
            yield from tours(path + [sq])

first = next(tours([(r, c)]), None)
if first is None:
    print("no tour")
else:
    for i in range(n):
        print(*[first.index((i, j)) + 1 for j in range(m)])
