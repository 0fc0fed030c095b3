# a loop is a loop wherever you start it: find one from the corner and turn it round
class Ring(dict):
    def __init__(s, R, C):
        P = [complex(r, c) for r in range(R) for c in range(C)]
        s.e = {p: [q for q in P if abs((p-q).real * (p-q).imag) == 2] for p in P}
    def out(s, p): return [q for q in s.e[p] if q not in s]
    def find(s):
        st = [iter([0j])]
        while st:
            p = next(st[-1], None)
            if p is None:
                st.pop()
                if s: s.popitem()
                continue
            s[p] = len(s)
            if len(s) == len(s.e) and 0j in s.e[p]: return True
            st.append(iter(sorted(s.out(p), key=lambda q: len(s.out(q))) if s.out(0j) else ()))
R, C, r, c = map(int, input().split())
g = Ring(R, C)
if g.find():
    for i in range(R): print(*((g[complex(r, c)] - g[complex(i, j)]) % (R*C) + 1 for j in range(C)))
else: print("no tour")
