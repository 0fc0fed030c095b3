from copy import deepcopy
height, width, sr, sc = map(int, input().split())

jumps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def can_move(squares, row, col):
    return 0 <= row < height and 0 <= col < width and squares[row][col] == 0


def solve(squares, row, col, step):
    squares = deepcopy(squares)
    squares[row][col] = step
    if all(0 not in line for line in squares):
        return 1
    ways = 0
    for dr, dc in jumps:
        new_row = row + dr
        new_col = row + dc
        if can_move(squares, new_row, new_col):
            ways += solve(squares, new_row, new_col, step + 1)
    return ways


squares = [[0] * width for _ in range(height)]
answer = solve(squares, sr, sc, 1)
print(answer)
