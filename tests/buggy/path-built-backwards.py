import sys

D = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def go(v, mask, h, w):
    if mask == (1 << (h * w)) - 1:
        return [v]
    r, c = divmod(v, w)
    for a, b in D:
        if 0 <= r + a < h and 0 <= c + b < w:
            u = (r + a) * w + c + b
            if not mask & (1 << u):
                t = go(u, mask | (1 << u), h, w)
                if t:
                    return t + [v]
    return []


def main():
    h, w, r, c = map(int, sys.stdin.read().split())
    s = r * w + c
    t = go(s, 1 << s, h, w)
    if not t:
        print("no tour")
    for v in t:
        print(v // w, v % w)


main()
