import sys
R, C, r, c = map(int, sys.argv[1:])
P = C + 2
B = [None] * (2*P + 1) + ([0]*C + [None]*2) * R + [None] * (2*P + 1)
K = [s*k for k in (P-2, P+2, 2*P-1, 2*P+1) for s in (1, -1)]
at = lambda r, c: (r+2)*P + c + 1
out = lambda p: [p+k for k in K if B[p+k] == 0]

def far(p):
    i, j = divmod(p - 1, P)
    return (2*(i-2) - R + 1)**2 + (2*j - C + 1)**2

def go(p):
    for q in sorted(out(p), key=lambda q: far(q) - 10**6 * len(out(q)))[-1:]:
        B[q] = -~B[p]
        go(q)

B[at(r, c)] = 1
go(at(r, c))
for i in range(R): print(*B[at(i, 0):at(i, C)])
