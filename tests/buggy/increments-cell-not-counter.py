def available(cells, w, index):
    out = []
    for dr, dc in (-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1):
        r = index // w + dr
        c = index % w + dc
        if 0 <= r < len(cells) // w and 0 <= c < w and cells[r * w + c] == 0:
            out.append(r * w + c)
    return out


h, w, r0, c0 = map(int, input().split())
cells = [0] * (h * w)
current = r0 * w + c0
while True:
    cells[current] += 1
    scored = []
    for candidate in available(cells, w, current):
        scored.append((len(available(cells, w, candidate)), candidate))
    if not scored:
        break
    scored.sort()
    current = scored[0][1]
for i in range(h):
    print(*cells[i * w:(i + 1) * w])
