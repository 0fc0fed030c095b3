R, C, a, b = map(int, input().split())
D = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
g = [[0] * C for _ in range(R)]
g[a][b] = 1
# each entry is row, column, next jump to try
stack = [[a, b, 0]]
while stack and len(stack) < R * C:
    r, c, k = stack[-1]
    if k == 8:
        g[r][c] = 0
        stack.pop()
    stack[-1][2] += 1
    r += D[k][0]
    c += D[k][1]
    if 0 <= r < R and 0 <= c < C and g[r][c] == 0:
        stack.append([r, c, 0])
        g[r][c] = len(stack)
if stack:
    for row in g:
        print(*row)
else:
    print("no tour")
