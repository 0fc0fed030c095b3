import sys

N = int(sys.argv[1])
M = int(sys.argv[2])
adj = [[]] * (N * M)
for u in range(N * M):
    i, j = divmod(u, M)
    for v in range(N * M):
        i2, j2 = divmod(v, M)
        if abs(i - i2) * abs(j - j2) == 2:
            adj[u].append(v)

vis = [0] * (N * M)
found = False


def dfs(u, depth):
    global found
    vis[u] = depth
    if depth == N * M:
        found = True
        return
    for v in adj[u]:
        if vis[v] == 0:
            dfs(v, depth + 1)
            if found:
                return
    vis[u] = 0


dfs(int(sys.argv[3]) * M + int(sys.argv[4]), 1)
if found:
    for s in range(0, N * M, M):
        print(*vis[s:s + M])
else:
    print("no tour")
