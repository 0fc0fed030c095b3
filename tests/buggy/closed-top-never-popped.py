import sys
def graph(R, C):
    sq = [(r, c) for r in range(R) for c in range(C)]
    return [[i for i, (a, b) in enumerate(sq) if sorted((abs(a-r), abs(b-c))) == [1, 2]] for r, c in sq]
def loops(g, s):
    n, st, ends = 0, [([s], len(g[s]))], set(g[s])
    while st:
        p, doors = st[-1]
        if len(p) == len(g):
            if p[-1] in ends: n += 1
        elif doors:
            for q in g[p[-1]]:
                if q not in p: st.append((p + [q], doors - (q in ends)))
    return n
R, C, r, c = map(int, sys.argv[1:])
print(loops(graph(R, C), r*C + c))
