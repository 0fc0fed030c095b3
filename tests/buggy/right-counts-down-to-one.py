import sys

class B(list):
    # squares count DOWN to 1, and get turned round for printing
    def tours(b, i):
        if b[i] == 1: yield [len(b) + 1 - v for v in b]
        for j in sorted(b.hops(i), key=lambda j: (len(b.hops(j)), -j)):
            b[j] += b[i] - 1
            yield from b.tours(j)
            b[j] *= 0

    def hops(b, i):
        r, c = divmod(i, b.w)
        js = [(r + u) * b.w + c + v for u in (-2, -1, 1, 2) for v in (3 - abs(u), abs(u) - 3) if 0 <= c + v < b.w]
        return [j for j in js if 0 <= j < len(b) and not b[j]]

h, w, r, c = map(int, sys.argv[1:])
b = B([0] * h * w)
b.w = w
b[r * w + c] = h * w
t = next(b.tours(r * w + c), None)
print(("%3d" * w + "\n") * h % tuple(t) if t else "no tour\n", end="")
