def main():
    rows, cols, start_r, start_c = map(int, input().split())
    row_step = [2, 2, -2, -2, 1, 1, -1, -1]
    col_step = [1, -1, 1, -1, 2, -2, 2, -2]
    taken = [False] * (rows * cols)
    placed = 0
    solutions = 0

    def step(r, c):
        nonlocal placed, solutions
        taken[r * cols + c] = True
        placed += 1
        if placed == len(taken) - 1:
            solutions += 1
        for k in range(len(row_step)):
            r2 = r + row_step[k]
            c2 = c + col_step[k]
            if 0 <= r2 < rows and 0 <= c2 < cols:
                if not taken[r2 * cols + c2]:
                    step(r2, c2)
        placed -= 1
        taken[r * cols + c] = False

    step(start_r, start_c)
    print(solutions)


main()
