from sys import argv

total = 0


def backtrack(grid, r, c, step):
    global total
    n_rows = len(grid)
    n_cols = len(grid[0])
    if step == n_rows * n_cols - 1:
        total = total + 1
    else:
        for i, j in [(2, 1), (2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2), (-2, 1), (-2, -1)]:
            r1 = r + i
            c1 = c + j
            if 0 <= r1 < n_rows and 0 <= c1 < n_cols:
                if grid[r1][c1] < 0:
                    grid[r1][c1] = step + 1
                    backtrack(grid, r1, c1, step + 1)
                    grid[r1][c1] = -1


def run(n_rows, n_cols, r, c):
    grid = [[-1] * n_cols] * n_rows
    grid[r][c] = 0
    backtrack(grid, r, c, 0)


run(int(argv[1]), int(argv[2]), int(argv[3]), int(argv[4]))
print(total)
