def solve(H, W, sy, sx):
    def nb(x, y):
        return [(i, j) for i in range(W) for j in range(H) if abs((i-x)*(j-y)) == 2]
    adj = {(x, y): nb(x, y) for x in range(W) for y in range(H)}
    def tours(p):
        if len(p) == W*H-1: yield p
        for q in adj[p[-1]]:
            if q not in p:
                yield from tours(p + [q])
    p = next(tours([(sx, sy)]), None)
    if p is None: return "no tour"
    return "\n".join(" ".join(str(p.index((x, y))+1) for x in range(W)) for y in range(H))

print(solve(*map(int, input().split())))
