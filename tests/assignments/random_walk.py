"""A random walk on 8x8, from a square of its own choosing."""

import random

random.seed(4)
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
path = [(random.randrange(8), random.randrange(8))]
while True:
    near = [(path[-1][0] + down, path[-1][1] + right) for down, right in JUMPS]
    free = [at for at in near if 0 <= min(at) and max(at) < 8 and at not in path]
    if not free:
        break
    path.append(random.choice(free))
for row in range(8):
    print(*(f"{path.index((row, c)) + 1 if (row, c) in path else 0:2}" for c in range(8)))
print(len(path), "squares were visited")
