import sys

height, width, sr, sc = [int(v) for v in sys.argv[1:5]]

directions = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
route = []


def is_safe(i, j):
    return 0 <= i < height and 0 <= j < width and (i, j) not in route


def solve(i, j, depth):
    route.append((i, j))
    if depth == height * width:
        out = [[0] * width for _ in range(height)]
        for number, (p, q) in enumerate(route, 1):
            out[p][q] = number
        for line in out:
            print(*line)
        exit()
    for dr, dc in directions:
        ni = i + dr
        nj = j + dc
        if is_safe(ni, nj):
            solve(ni, nj, depth + 1)


solve(sr, sc, 1)
print("no tour")
