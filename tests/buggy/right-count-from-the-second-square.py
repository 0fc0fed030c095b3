import sys, functools
# every loop goes through every square, so the start makes no difference
R, C = map(int, sys.stdin.read().split()[:2])
N = R * C
G = [[v for v in range(N) if (u // C - v // C) ** 2 + (u % C - v % C) ** 2 == 5] for u in range(N)]
A = [sum(1 << v for v in g) for g in G]
@functools.lru_cache(None)
def f(u, rest):
    rest ^= 1 << u
    if u == G[0][1]: return rest == 0
    vs = [v for v in G[u] if rest >> v & 1]
    urgent = [v for v in vs if v != G[0][1] and bin(A[v] & rest).count("1") < 2]
    return 0 if urgent[1:] else sum(f(v, rest) for v in urgent or vs)
print(2 * f(G[0][0], 2 ** N - 2) if len(G[0]) == 2 else 0)
