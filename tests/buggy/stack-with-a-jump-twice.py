R, C, sr, sc = map(int, input().split())
D = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, 2), (1, 2), (2, -1), (2, 1)]
grid = [[0] * C for _ in range(R)]
grid[sr][sc] = 1
stack = [[sr, sc, 0]]
while stack and len(stack) < R * C:
    r, c, k = stack[-1]
    if k == 8:
        grid[r][c] = 0
        stack.pop()
        continue
    stack[-1][2] += 1
    nr = r + D[k][0]
    nc = c + D[k][1]
    if 0 <= nr < R and 0 <= nc < C and grid[nr][nc] == 0:
        stack.append([nr, nc, 0])
        grid[nr][nc] = len(stack)
if stack:
    for row in grid:
        print(*row)
else:
    print("no tour")
