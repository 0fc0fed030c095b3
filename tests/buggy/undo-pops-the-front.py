from collections import deque

R, C, r0, c0 = map(int, input().split())
route = deque([(r0, c0)])


def hops(square):
    r, c = square
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b) and r + a in range(R) and c + b in range(C):
                yield r + a, c + b


def go():
    if len(route) == R * C:
        return True
    for square in hops(route[-1]):
        if square not in route:
            route.append(square)
            if go():
                return True
            route.popleft()
    return False


if go():
    for r in range(R):
        print(*[route.index((r, c)) + 1 for c in range(C)])
else:
    print("no tour")
