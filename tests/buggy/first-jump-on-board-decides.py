def tour(R, C, r0, c0):
    p = []
    m = 0

    def go(r, c):
        nonlocal m
        b = 1 << (r * C + c)
        if m & b:
            return False
        m |= b
        p.append((r, c))
        if len(p) == R * C:
            return True
        for i in range(-2, 3):
            for j in range(-2, 3):
                if abs(i * j) == 2 and 0 <= r + i < R and 0 <= c + j < C:
                    return go(r + i, c + j)
        p.pop()
        m &= ~b
        return False

    go(r0, c0)
    return p


R, C, r, c = map(int, input().split())
p = tour(R, C, r, c)
if not p:
    print("no tour")
else:
    print("-" * (5 * C + 1))
    for i in range(R):
        print("| " + " | ".join("%2d" % (p.index((i, j)) + 1) for j in range(C)) + " |")
    print("-" * (5 * C + 1))
