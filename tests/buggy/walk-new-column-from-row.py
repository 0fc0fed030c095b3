import sys

rows, cols = int(sys.argv[1]), int(sys.argv[2])
r, c = int(sys.argv[3]), int(sys.argv[4])

possible = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
grid = [[0] * cols for _ in range(rows)]
visit = 1
grid[r][c] = visit

stuck = False
while not stuck:
    stuck = True
    for move in possible:
        newr = r + move[0]
        newc = r + move[1]
        if newr >= 0 and newr < rows and newc >= 0 and newc < cols:
            if grid[newr][newc] == 0:
                r = newr
                c = newc
                visit += 1
                grid[r][c] = visit
                stuck = False
                break

for gridrow in grid:
    print(*gridrow)
