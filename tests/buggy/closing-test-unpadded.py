height, width, start_y, start_x = map(int, input().split())
MOVES = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]

# -1 is the border, 0 is free
board = [[-1] * (width + 4) for _ in range(height + 4)]
for y in range(height):
    for x in range(width):
        board[y + 2][x + 2] = 0
home_x = start_x + 2
home_y = start_y + 2


def exits(x, y):
    return [(x + dx, y + dy) for dx, dy in MOVES if board[y + dy][x + dx] == 0]


def solve(x, y, number):
    if number == width * height:
        return (start_x - x, start_y - y) in MOVES
    if len(exits(home_x, home_y)) == 0:
        return False
    candidates = sorted(exits(x, y), key=lambda square: len(exits(*square)))
    for next_x, next_y in candidates:
        board[next_y][next_x] = number + 1
        if solve(next_x, next_y, number + 1):
            return True
        board[next_y][next_x] = 0
    return False


board[home_y][home_x] = 1
if solve(home_x, home_y, 1):
    for line in board[2:height + 2]:
        print(*line[2:width + 2])
else:
    print("no tour")
