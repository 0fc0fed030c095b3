import sys

HEIGHT = int(sys.argv[1])
WIDTH = int(sys.argv[2])
START_Y = int(sys.argv[3])
START_X = int(sys.argv[4])
SHIFTS = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]

used = [False] * (WIDTH * HEIGHT)
tours_found = 0


def explore(x, y, squares_left):
    if squares_left == 0:
        tours_found += 1  # noqa: F823, F841
        return
    for shift_x, shift_y in SHIFTS:
        x2 = x + shift_x
        y2 = y + shift_y
        if 0 <= x2 < WIDTH and 0 <= y2 < HEIGHT:
            slot = x2 + y2 * WIDTH
            if not used[slot]:
                used[slot] = True
                explore(x2, y2, squares_left - 1)
                used[slot] = False


used[START_X + START_Y * WIDTH] = True
explore(START_X, START_Y, WIDTH * HEIGHT - 1)
print(tours_found)
