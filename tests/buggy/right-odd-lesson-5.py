import heapq
h, w, r, c = map(int, input().split())
cells = [(a, b) for a in range(h) for b in range(w)]
links = {p: {q for q in cells if (p[0]-q[0])**2 + (p[1]-q[1])**2 == 5} for p in cells}
order = []
heap = [(0, (r, c))]
while heap:
    p = heapq.heappop(heap)[1]
    order.append(p)
    heap = []
    for q in links.pop(p):
        links[q].discard(p)
        heapq.heappush(heap, (len(links[q]), q))
for a in range(h):
    print(*[order.index((a, b)) + 1 if (a, b) in order else 0 for b in range(w)], sep="\t")
