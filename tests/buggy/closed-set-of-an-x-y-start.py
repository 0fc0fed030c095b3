import sys
class Loops:
    def __init__(me, h, w, y, x):
        P = [(a, b) for a in range(w) for b in range(h)]
        me.nb = {p: {q for q in P if {abs(p[0]-q[0]), abs(p[1]-q[1])} == {1, 2}} for p in P}
        me.s = (x, y)
        me.ends = me.nb[me.s]
        me.seen = set(me.s)
    def cnt(me, p):
        if len(me.seen) == len(me.nb): return int(p in me.ends)
        if me.ends <= me.seen: return 0
        t = 0
        for q in me.nb[p] - me.seen:
            me.seen.add(q)
            t += me.cnt(q)
            me.seen.remove(q)
        return t
L = Loops(*map(int, sys.argv[1:]))
print(L.cnt(L.s))
