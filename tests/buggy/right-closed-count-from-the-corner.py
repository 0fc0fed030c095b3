def loops(R, C, r, c):
    if R * C % 2: return 0
    sq = [(i, j) for i in range(R) for j in range(C)]
    nb = [[k for k, (p, q) in enumerate(sq) if abs((p - i) * (q - j)) == 2] for i, j in sq]
    # a loop goes through every square, so I always start in the corner,
    # leave by one of its two doors, come home by the other, and double it
    if len(nb[0]) < 2: return 0
    a, z = nb[0]
    def go(path):
        if len(path) == R * C: return int(z in nb[path[-1]])
        return sum(go(path + bytes([k])) for k in nb[path[-1]] if k not in path)
    return 2 * go(bytes([z, 0, a]))

print(loops(*map(int, input().split())))
