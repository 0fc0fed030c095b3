import sys

n, m = int(sys.argv[1]), int(sys.argv[2])
hours = list(zip([-2, -1, 1, 2, 2, 1, -1, -2], [1, 2, 2, 1, -1, -2, -2, -1]))

# The board is never wiped: each walk signs its squares with its own number.
owner = [[-1] * m for _ in range(n)]
lengths = []

for walk in range(n * m):
    i, j = divmod(walk, m)
    owner[i][j] = walk
    pending = [(i + a, j + b) for a, b in reversed(hours)]
    while pending:
        i, j = pending.pop()
        if min(i, j, n - 1 - i, m - 1 - j) < 0 or owner[i][j] == walk:
            continue
        owner[i][j] = walk
        pending[:] = [(i + a, j + b) for a, b in hours[::-1]]
    lengths.append(sum(line.count(walk) for line in owner))

while lengths:
    print(*lengths[:m])
    del lengths[:m]
