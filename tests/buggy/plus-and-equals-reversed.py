import sys

DELTAS = list(zip([-2, -2, -1, -1, 1, 1, 2, 2], [-1, 1, -2, 2, -2, 2, -1, 1]))
rows, cols, row, col = map(int, sys.argv[1:])

answer = 0
pending = [(row, col, {(row, col)})]
while pending:
    r, c, been = pending.pop()
    if len(been) == rows * cols:
        answer =+ 1
        continue
    for dr, dc in DELTAS:
        nr, nc = r + dr, c + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if (nr, nc) in been:
            continue
        pending.append((nr, nc, been | {(nr, nc)}))
print(answer)
