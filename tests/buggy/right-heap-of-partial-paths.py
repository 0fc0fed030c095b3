import heapq

rows, cols, row, col = map(int, input().split())
area = rows * cols
near = [[j for j in range(area) if abs((i // cols - j // cols) * (i % cols - j % cols)) == 2]
        for i in range(area)]
heap = [(area - 1, 0, [row * cols + col])]
while heap:
    missing, _, path = heapq.heappop(heap)
    if missing == 0:
        for r in range(rows):
            print(*[path.index(r * cols + c) + 1 for c in range(cols)])
        break
    for to in set(near[path[-1]]).difference(path):
        ways_out = len(set(near[to]).difference(path))
        heapq.heappush(heap, (missing - 1, ways_out, path + [to]))
else:
    print("no tour")
