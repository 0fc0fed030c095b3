import sys

PAD = 2
MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def padded_board(width, height):
    field = [["#"] * (width + PAD) for _ in range(height + PAD)]
    for y in range(PAD, height + PAD):
        for x in range(PAD, width + PAD):
            field[y][x] = "."
    return field


def closed_tours(field, x, y, to_go, endings):
    if to_go == 1:
        return 1 if (x, y) in endings else 0
    field[y][x] = "N"
    subtotal = 0
    # one of the squares next to the start has to be kept for the end
    for end_x, end_y in endings:
        if field[end_y][end_x] == ".":
            break
    else:
        field[y][x] = "."
        return 0
    for dx, dy in MOVES:
        if field[y + dy][x + dx] == ".":
            subtotal += closed_tours(field, x + dx, y + dy, to_go - 1, endings)
    field[y][x] = "."
    return subtotal


def main(args):
    height, width = int(args[0]), int(args[1])
    start_y, start_x = int(args[2]) + PAD, int(args[3]) + PAD
    field = padded_board(width, height)
    endings = [(start_x + dx, start_y + dy) for dx, dy in MOVES]
    print(closed_tours(field, start_x, start_y, width * height, endings))


main(sys.argv[1:])
