def count_tours(rows, cols, start_row, start_col):
    grid = [["."] * cols for _ in range(rows)]
    dr = (-2, -2, -1, -1, 1, 1, 2, 2)
    dc = (-1, 1, -2, 2, -2, 2, -1, 1)
    result = 0

    def backtrack(r, c, to_go):
        nonlocal result
        if to_go == 0:
            result =+ 1
            return
        for k in range(len(dr)):
            rr, cc = r + dr[k], c + dc[k]
            if rr < 0 or rr >= rows or cc < 0 or cc >= cols:
                continue
            if grid[rr][cc] == ".":
                grid[rr][cc] = "K"
                backtrack(rr, cc, to_go - 1)
                grid[rr][cc] = "."

    grid[start_row][start_col] = "K"
    backtrack(start_row, start_col, rows * cols - 1)
    return result


print(count_tours(*map(int, input().split())))
