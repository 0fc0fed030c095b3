R, C, r0, c0 = map(int, input().split())
J = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
b = [[0] * C for _ in range(R)]
def ok(r, c):
    return 0 <= r < R and 0 <= c < C and b[r][c] == 0
def go(r, c, n, t):
    if n == R * C:
        return t + 1
    for x, y in J:
        if ok(r + x, c + y):
            b[r + x][c + y] = n + 1
            t += go(r + x, c + y, n + 1, t)
            b[r + x][c + y] = 0
    return t
b[r0][c0] = 1
print(go(r0, c0, 1, 0))
