rows, cols, sr, sc = map(int, input().split())

dx = [-2, -1, 1, 2, -2, 1, -1, -2]
dy = [-1, -2, -2, -1, 1, 2, 2, 1]
tour = []


def can_move(i, j):
    return 0 <= i < rows and 0 <= j < cols and (i, j) not in tour


def knight(i, j, depth):
    if depth == rows * cols:
        return True
    for d in range(8):
        ni = i + dx[d]
        nj = j + dy[d]
        if can_move(ni, nj):
            tour.append((ni, nj))
            if knight(ni, nj, depth + 1):
                return True
            tour.pop()
    return False


tour.append((sr, sc))
if knight(sr, sc, 1):
    out = [[0] * cols for _ in range(rows)]
    for number, (p, q) in enumerate(tour, 1):
        out[p][q] = number
    for line in out:
        print(*line)
else:
    print("no tour")
