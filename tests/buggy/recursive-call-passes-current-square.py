import sys

num_rows, num_cols, start_row, start_col = [int(v) for v in sys.argv[1:5]]

jumps = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]


def search(visited, i, j, num):
    visited[i][j] = num
    if num == num_rows * num_cols:
        return True
    for dr, dc in jumps:
        ni, nj = i + dr, j + dc
        if 0 <= ni < num_rows and 0 <= nj < num_cols and visited[ni][nj] == 0:
            if search(visited, i, j, num + 1):
                return True
    visited[i][j] = 0
    return False


visited = [[0] * num_cols for _ in range(num_rows)]
if search(visited, start_row, start_col, 1):
    for p in range(num_rows):
        print(" ".join(str(visited[p][q]).rjust(3) for q in range(num_cols)))
else:
    print("no tour")
