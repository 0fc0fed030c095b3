# Knight's tour, lesson 6
numbers = input().split()
height = int(numbers[0])
width = int(numbers[1])
start_y = int(numbers[2])
start_x = int(numbers[3])

move_x = [1, 2, 2, 1, -1, -2, -2, -1]
move_y = [-2, -1, 1, 2, 2, 1, -1, -2]

board = []
for y in range(height):
    board.append([0] * width)


def can_go(x, y):
    if x < 0 or x >= width:
        return False
    if y < 0 or y >= height:
        return False
    if board[y][x] != 0:
        return False
    return True


def solve(x, y, move_number):
    if move_number > width * height:
        return True
    for i in range(8):
        new_x = x + move_x[i]
        new_y = y + move_y[i]
        if can_go(new_x, new_y):
            board[new_y][new_x] = move_number
            if solve(new_x, new_y, move_number + 1):
                return True
            board[new_y][new_x] = 0
    return False


board[start_y][start_x] = 1
if solve(start_x, start_y, 2):
    for line in board:
        for number in line:
            print(number, end=" ")
            print()
else:
    print("no tour")
