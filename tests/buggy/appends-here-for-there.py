import sys

R, C, r0, c0 = map(int, sys.stdin.read().split())
M = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
v = [[False] * C for _ in range(R)]
p = [(r0, c0)]
v[r0][c0] = True
ans = 0


def rec():
    global ans
    if len(p) == R * C:
        ans += 1
        return
    r, c = p[-1]
    for a, b in M:
        i, j = r + a, c + b
        if 0 <= i < R and 0 <= j < C and not v[i][j]:
            v[i][j] = True
            p.append((r, c))
            rec()
            p.pop()
            v[i][j] = False


rec()
print(ans)
