R, C, r0, c0 = map(int, input().split())

N = R * C
nbrs = [[] for i in range(N)]
for r in range(R):
    for c in range(C):
        for dr, dc in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
            if 0 <= r + dr < R and 0 <= c + dc < C:
                nbrs[r * C + c].append((r + dr) * C + c + dc)

origin = r0 * C + c0
busy = [False] * N

def circuits(v, length):
    if length == N:
        return 1
    busy[v] = True
    found = 0
    for u in nbrs[v]:
        if not busy[u]:
            found += circuits(u, length + 1)
    busy[v] = False
    return found

print(circuits(origin, 1))
