class Tour:
    D = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    def __init__(s, n, m, r, c):
        s.n, s.m = n, m
        s.p = [(r, c)]
    def ok(s, r, c):
        return 0 <= r < s.n and 0 <= c < s.m and (r, c) not in s.p
    def run(s):
        if len(s.p) == s.n * s.m: return True
        r, c = s.p[-1]
        for a, b in s.D:
            if s.ok(r + a, c + b):
                s.p.append((r + a, c + b))
                if s.run(): return True
            s.p.pop()
        return False
    def __str__(s):
        g = [[0] * s.m for _ in range(s.n)]
        for i, (r, c) in enumerate(s.p, 1): g[r][c] = i
        return "\n".join(" ".join(map(str, l)) for l in g)

t = Tour(*map(int, input().split()))
print(t if t.run() else "no tour")
