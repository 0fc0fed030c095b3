h, w, sy, sx = map(int, input().split())
n = w * h

# stored a column at a time
near = [[] for _ in range(n)]
for a in range(n):
    for b in range(n):
        dx = a // h - b // h
        dy = a % h - b % h
        if dx * dx + dy * dy == 5:
            near[a].append(b)

# keep the onward counts up to date and never count again
degree = [len(l) for l in near]
when = [0] * n


def land(a):
    when[a] = max(when) + 1
    for b in near[a]:
        degree[b] -= 1
    for wanted in range(8):
        for b in reversed(near[a]):
            if when[b] == 0 and degree[b] == wanted:
                return land(b)


land(sx * h + sy)
for y in range(h):
    print(*when[y::h])
