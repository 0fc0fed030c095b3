rows, cols, r, c = map(int, input().split())
todo = [(a, b) for a in range(rows) for b in range(cols)]
out = dict.fromkeys(todo, 0)

def reach(p):
    return [q for q in todo if abs((p[0] - q[0]) * (p[1] - q[1])) == 2]

queue = [(r, c)]
for p in queue:
    todo.remove(p)
    out[p] = len(queue)
    if reach(p):
        queue.append(max(reach(p), key=lambda q: -len(reach(q))))
for a in range(rows):
    print(*[out[a, b] for b in range(cols)])
