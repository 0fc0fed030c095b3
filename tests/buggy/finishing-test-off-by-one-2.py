height, width, start_row, start_col = map(int, input().split())

jumps = [(p, q) for p in range(-2, 3) for q in range(-2, 3) if abs(p * q) == 2]
solutions = []


def backtrack(squares, x, y, step):
    if step == height * width - 1:
        solutions.append((x, y))
        return
    for dr, dc in jumps:
        nx, ny = x + dr, y + dc
        if 0 <= nx < height and 0 <= ny < width and squares[nx][ny] == 0:
            squares[nx][ny] = step + 1
            backtrack(squares, nx, ny, step + 1)
            squares[nx][ny] = 0


squares = [[0] * width for _ in range(height)]
squares[start_row][start_col] = 1
backtrack(squares, start_row, start_col, 1)
print(len(solutions))
