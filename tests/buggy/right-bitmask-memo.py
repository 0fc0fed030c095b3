from functools import lru_cache

R, C, r, c = map(int, input().split())
N = R * C
adj = [[t for t in range(N) if abs(s // C - t // C) * abs(s % C - t % C) == 2] for s in range(N)]

@lru_cache(maxsize=None)
def f(s, mask):
    if mask + 1 == 1 << N:
        return 1
    return sum(f(t, mask | 1 << t) for t in adj[s] if not mask >> t & 1)

print(f(r * C + c, 1 << r * C + c))
