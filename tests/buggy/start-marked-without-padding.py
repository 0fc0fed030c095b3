import sys

def padded(R, C):
    return [[2 <= r < R + 2 and 2 <= c < C + 2 for c in range(C + 4)] for r in range(R + 4)]

def ways(op, r, c, left):
    if left == 0:
        return 1
    t = 0
    for a, b in ((r-2,c-1), (r-2,c+1), (r-1,c-2), (r-1,c+2), (r+1,c-2), (r+1,c+2), (r+2,c-1), (r+2,c+1)):
        if op[a][b]:
            op[a][b] = False
            t += ways(op, a, b, left - 1)
            op[a][b] = True
    return t

R, C, r, c = map(int, sys.argv[1:])
op = padded(R, C)
op[r][c] = False
print(ways(op, r + 2, c + 2, R * C - 1))
