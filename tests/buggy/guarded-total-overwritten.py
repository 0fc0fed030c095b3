R, C, r0, c0 = map(int, input().split())
J = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
b = [[0] * C for _ in range(R)]
def ok(r, c):
    return 0 <= r < R and 0 <= c < C and b[r][c] == 0
def go(r, c, n):
    if not ok(r, c):
        return 0
    b[r][c] = n
    t = 0
    if n == R * C:
        t = 1
    for x, y in J:
        t = go(r + x, c + y, n + 1)
    b[r][c] = 0
    return t
print(go(r0, c0, 1))
