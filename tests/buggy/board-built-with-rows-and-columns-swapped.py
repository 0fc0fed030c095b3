n, m, start_row, start_col = map(int, input().split())

directions = []
for p in (1, -1):
    for q in (1, -1):
        directions.append((p, 2 * q))
        directions.append((2 * p, q))
total = 0


def dfs(visited, row, col, depth):
    global total
    if all(-1 not in line for line in visited):
        total += 1
        return
    for dr, dc in directions:
        new_row = row + dr
        new_col = col + dc
        if 0 <= new_row < n and 0 <= new_col < m and visited[new_row][new_col] == -1:
            visited[new_row][new_col] = depth + 1
            dfs(visited, new_row, new_col, depth + 1)
            visited[new_row][new_col] = -1


visited = [[-1] * n for _ in range(m)]
visited[start_row][start_col] = 0
dfs(visited, start_row, start_col, 0)
print(total)
