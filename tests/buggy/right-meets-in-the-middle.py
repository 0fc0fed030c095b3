"""Meet in the middle: list every first half, then look for a second half on the squares left."""
rows, cols, r0, c0 = map(int, input().split())
N = rows * cols
near = [[b for b in range(N) if abs((a // cols - b // cols) * (a % cols - b % cols)) == 2] for a in range(N)]

halves = {(r0 * cols + c0, 1 << r0 * cols + c0): (r0 * cols + c0,)}
for _ in range(N // 2):
    halves = {(b, used | 1 << b): path + (b,)
              for (a, used), path in halves.items() for b in near[a] if not used >> b & 1}


def rest(a, used):
    if used + 1 == 1 << N:
        return ()
    for b in near[a]:
        if not used >> b & 1:
            tail = rest(b, used | 1 << b)
            if tail is not None:
                return (b,) + tail


for key, head in halves.items():
    tail = rest(*key)
    if tail is not None:
        print("Found one!")
        print(", ".join("(%d, %d)" % divmod(a, cols)[::-1] for a in head + tail))
        break
else:
    print("Sorry, no tour.")
