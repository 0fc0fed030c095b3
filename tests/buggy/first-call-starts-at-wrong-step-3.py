n, m, sr, sc = map(int, input().split())

jumps = []
for p in (1, -1):
    for q in (1, -1):
        jumps.append((p, 2 * q))
        jumps.append((2 * p, q))
visited = [0] * (n * m)


def dfs(r, c, step):
    if step == n * m:
        return 1
    total = 0
    for dr, dc in jumps:
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m and visited[nr * m + nc] == 0:
            visited[nr * m + nc] = step + 1
            total += dfs(nr, nc, step + 1)
            visited[nr * m + nc] = 0
    return total


visited[sr * m + sc] = 1
answer = dfs(sr, sc, 0)
print(answer)
