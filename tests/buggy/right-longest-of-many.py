# Any fixed order is allowed, so I try lots of them and hand in the longest walk.
import random

rows, cols, row, col = map(int, input().split())
dice = random.Random(2024)
jumps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if (a + b) % 2]


def attempt(order):
    path = [(row, col)]
    for r, c in path:  # the list grows as we go
        path += [(r + a, c + b) for a, b in order
                 if 0 <= r + a < rows and 0 <= c + b < cols and (r + a, c + b) not in path][:1]
    return path


best = max((attempt(dice.sample(jumps, 8)) for _ in range(300)), key=len)
print("My best walk\n")
for r in range(rows):
    print(*("%3d" % (best.index((r, c)) + 1 if (r, c) in best else 0) for c in range(cols)))
