import sys

# A closed tour is a ring, so I always look for it from the corner,
# and then turn the ring until the real start is number 1.
P, Q, want_r, want_c = map(int, sys.argv[1:])
S = P * Q
nbr = [[v for v in range(S) if (u // Q - v // Q) ** 2 + (u % Q - v % Q) ** 2 == 5]
       for u in range(S)]
slot = [None] * S


def spare(u):
    return [v for v in nbr[u] if slot[v] is None]


def ring(u, k):
    slot[u] = k
    if k == S - 1 and 0 in nbr[u]:
        return True
    if spare(0) and any(ring(v, k + 1) for v in sorted(spare(u), key=lambda v: len(spare(v)))):
        return True
    slot[u] = None
    return False


if S % 2 or not ring(0, 0):
    print("no tour")
else:
    twist = slot[want_r * Q + want_c]
    turned = iter((k - twist) % S + 1 for k in slot)
    for band in zip(*[turned] * Q):
        print(*band)
