# Knight's tour, lesson 6
# The board has a wall two squares thick around it.

numbers = input().split()
height = int(numbers[0])
width = int(numbers[1])
start_y = int(numbers[2]) + 2
start_x = int(numbers[3]) + 2

WALL = -1
x_moves = [1, 2, 2, 1, -1, -2, -2, -1]
y_moves = [-2, -1, 1, 2, 2, 1, -1, -2]

board = []
for y in range(height + 4):
    board.append([WALL] * (width + 4))
for y in range(2, height + 2):
    for x in range(2, width + 2):
        board[y][x] = 0

stack = []


def step_on(x, y):
    # the third number is the next move to try from this square
    stack.append([x, y, 0])
    board[y][x] = len(stack)


def step_back():
    top = stack.pop()
    board[top[1]][top[0]] = 0


step_on(start_x, start_y)
while len(stack) > 0 and len(stack) < width * height:
    top = stack[-1]
    move = top[2]
    if move == 8:
        step_back()
    else:
        top[2] = move + 1
        new_x = top[0] + x_moves[move]
        new_y = top[1] + y_moves[move]
        if board[new_y][new_x] == 0:
            step_on(new_x, new_y)

if len(stack) == 0:
    print("no tour")
else:
    for y in range(2, height):
        line = ""
        for x in range(2, width + 2):
            line = line + str(board[y][x]).rjust(3)
        print(line)
