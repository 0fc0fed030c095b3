rows, cols, r, c = map(int, input().split())
squares = [(i, j) for i in range(rows) for j in range(cols)]

def touching(p, among):
    return [q for q in among if (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 == 5]

ways_out = {p: len(touching(p, squares)) for p in squares}
order = []
queue = [(r, c)]
while queue:
    p = queue.pop()
    order.append(p)
    del ways_out[p]
    queue = touching(p, ways_out)
    for q in queue:
        ways_out[q] -= 1
    queue.sort(key=ways_out.get, reverse=True)
for i in range(rows):
    print(*[order.index((i, j)) + 1 if (i, j) in order else "." for j in range(cols)])
