R, C, r0, c0 = map(int, input().split())


def neighbours(square):
    r, c = square
    result = []
    for dr, dc in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]:
        if r + dr in range(R) and c + dc in range(C):
            result.append((r + dr, c + dc))
    return result


def find(path):
    if len(path) == R * C:
        return path
    for square in neighbours(path[-1]):
        if square not in path:
            answer = find(path + [square])
            if answer is not None:
                return path
    return None


tour = find([(r0, c0)])
if tour is None:
    print("no tour")
else:
    for r in range(R):
        print(" ".join(str(tour.index((r, c)) + 1) for c in range(C)))
