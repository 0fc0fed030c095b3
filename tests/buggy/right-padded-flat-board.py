R, C, r, c = map(int, input().split())
W = C + 4
cells = [-1] * (W * (R + 4))
for i in range(R):
    for j in range(C):
        cells[(i + 2) * W + j + 2] = 0
hops = [W + 2, W - 2, 2 * W + 1, 2 * W - 1]
hops += [-h for h in hops]
at = (r + 2) * W + c + 2
cells[at] = 1
taken = []
k = 0
while len(taken) + 1 < R * C:
    if k < 8 and cells[at + hops[k]] == 0:
        at += hops[k]
        taken.append(k)
        cells[at] = len(taken) + 1
        k = 0
    elif k < 8:
        k += 1
    elif taken:
        cells[at] = 0
        k = taken.pop()
        at -= hops[k]
        k += 1
    else:
        print("no tour")
        break
else:
    for i in range(2, R + 2):
        print(*cells[i * W + 2:i * W + 2 + C])
