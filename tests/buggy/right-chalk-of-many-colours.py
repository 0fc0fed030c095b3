first_line = input().split()
ROWS = int(first_line[0])
COLS = int(first_line[1])

# I never clean the board. Each walk uses its own colour of chalk.
chalk = [[None] * COLS for row in range(ROWS)]
colour = None
CLOCK = "03 14 34 43 41 30 10 01".split()


def length_of_walk(row, col):
    chalk[row][col] = colour
    for code in CLOCK:
        new_row = row + int(code[0]) - 2
        new_col = col + int(code[1]) - 2
        if min(new_row, new_col) < 0:
            continue
        try:
            old_colour = chalk[new_row][new_col]
        except IndexError:
            continue
        if old_colour != colour:
            return 1 + length_of_walk(new_row, new_col)
    return 1


output = ""
for row in reversed(range(ROWS)):
    line = "\n"
    for col in reversed(range(COLS)):
        colour = (row, col)
        line = str(length_of_walk(row, col)).rjust(4) + line
    output = line + output
print(output, end="")
