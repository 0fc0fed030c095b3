def counter(n_rows, n_cols):
    state = [["." for _ in range(n_cols)] for _ in range(n_rows)]
    found = 0

    def legal(row, col):
        return 0 < row < n_rows and 0 <= col < n_cols and state[row][col] == "."

    def wander(row, col, length=1):
        nonlocal found
        state[row][col] = "K"
        if length == n_rows * n_cols:
            found += 1
        for long in (2, -2):
            for short in (1, -1):
                if legal(row + long, col + short):
                    wander(row + long, col + short, length + 1)
                if legal(row + short, col + long):
                    wander(row + short, col + long, length + 1)
        state[row][col] = "."
        return found

    return wander


a, b, c, d = map(int, input().split())
print(counter(a, b)(c, d))
