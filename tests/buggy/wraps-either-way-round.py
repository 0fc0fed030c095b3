# Lesson 4 - the knight takes the first free square it sees
height, width, start_y, start_x = [int(item) for item in input().split()]

x_movements = [1, 2, 2, 1, -1, -2, -2, -1]
y_movements = [-2, -1, 1, 2, 2, 1, -1, -2]

the_board = []
for y in range(height):
    the_board.append([0] * width)

visits_so_far = 1


def take_a_step(knight_x, knight_y):
    global visits_so_far
    for choice in range(8):
        target_x = knight_x + x_movements[choice]
        target_y = knight_y + y_movements[choice]
        if target_x < width and target_y < height:
            if the_board[target_y][target_x] == 0:
                visits_so_far = visits_so_far + 1
                the_board[target_y][target_x] = visits_so_far
                take_a_step(target_x, target_y)
                return


the_board[start_y][start_x] = 1
take_a_step(start_x, start_y)

for board_line in the_board:
    text = ""
    for number in board_line:
        text = text + str(number).rjust(3)
    print(text)
