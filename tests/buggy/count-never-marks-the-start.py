import sys
n, m, r, c = map(int, sys.stdin.read().split())
di = [1, 1, -1, -1, 2, 2, -2, -2]
dj = [2, -2, 2, -2, 1, -1, 1, -1]
v = [0] * (n*m)
ans = 0

def rec(i, j, d):
    global ans
    if d == n*m:
        ans += 1
        return
    for k in range(8):
        a = i + di[k]
        b = j + dj[k]
        if a < 0 or a >= n or b < 0 or b >= m: continue
        if v[a*m+b]: continue
        v[a*m+b] = 1
        rec(a, b, d+1)
        v[a*m+b] = 0

rec(r, c, 1)
print(ans)
