rows, cols, row, col = map(int, input().split())
taken = [[False] * cols for _ in range(rows)]
path = [[row, col]]
stats = {"tours": 0}

def options(r, c):
    possible = []
    for jump in [[2, 1], [2, -1], [1, 2], [1, -2], [-1, 2], [-1, -2], [-2, 1], [-2, -1]]:
        r1, c1 = r + jump[0], c + jump[1]
        if -1 < r1 < rows and -1 < c1 < cols:
            if taken[r1][c1] == False:
                possible.append([r1, c1])
    return possible

def move_to(r, c):
    taken[r][c] = True
    path.append([r, c])
    if len(path) == rows * cols:
        stats["tours"] += 1
    else:
        for o in options(r, c):
            move_to(o[0], o[1])
    path.pop()
    taken[r][c] = False

move_to(row, col)
print(stats["tours"])
