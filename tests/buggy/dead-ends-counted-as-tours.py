rows, cols, y0, x0 = map(int, input().split())
everything = [(y, x) for y in range(rows) for x in range(cols)]
reach = {p: [q for q in everything if (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 == 5]
         for p in everything}

finished = 0
pending = [((y0, x0),)]
while pending:
    path = pending.pop()
    onward = [q for q in reach[path[-1]] if q not in path]
    if not onward:
        finished += 1
    for q in onward:
        pending.append(path + (q,))

print(finished)
