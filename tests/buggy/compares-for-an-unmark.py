class KT:
    def __init__(s, n, m):
        s.b = {(i, j): 0 for i in range(n) for j in range(m)}
        s.mv = [(a * p, b * q) for a, b in ((1, 2), (2, 1)) for p in (1, -1) for q in (1, -1)]
        s.t = 0

    def go(s, i, j, k):
        if k == len(s.b):
            s.t += 1
            return
        s.b[i, j] = k
        for a, b in s.mv:
            if s.b.get((i + a, j + b)) == 0:
                s.go(i + a, j + b, k + 1)
        s.b[i, j] == 0

n, m, i, j = map(int, input().split())
kt = KT(n, m)
kt.go(i, j, 1)
print(kt.t)
