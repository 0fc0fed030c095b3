def knights_tour(n, m, si, sj):
    total = n * m
    cells = [0] * total  # square (i, j) lives at i*m + j
    steps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

    def inside(i, j):
        return 0 <= i < n and 0 <= j < m

    def visit(i, j, remaining):
        cells[i * m + j] = total - remaining + 1
        remaining -= 1
        if remaining == 0:
            return True
        for di, dj in steps:
            a, b = i + di, j + dj
            if inside(a, b) and cells[a * n + b] == 0:
                if visit(a, b, remaining):
                    return True
        cells[i * m + j] = 0  # backtrack
        return False

    if visit(si, sj, total):
        return cells
    return None


n, m, si, sj = map(int, input().split())
answer = knights_tour(n, m, si, sj)
if answer is None:
    print("no tour")
else:
    # one row at a time
    for i in range(n):
        print(*answer[i * m:(i + 1) * m])
