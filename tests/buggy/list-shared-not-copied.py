import sys
def count(R, C, s):
    def nb(i):
        r, c = i // C, i % C
        return [(r+a)*C + c+b for a, b in [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
                if 0 <= r+a < R and 0 <= c+b < C]
    G = list(map(nb, range(R*C)))
    v = [0]*(R*C)
    v[s] = 1
    S, k = [(s, v)], 0
    while S:
        i, v = S.pop()
        if all(v): k += 1
        for j in G[i]:
            if not v[j]:
                u = v
                u[j] = 1
                S.append((j, u))
    return k
R, C, r, c = map(int, sys.argv[1:])
print(count(R, C, r*C+c))
