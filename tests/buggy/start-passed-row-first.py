import sys


def count_all_tours(board_width, board_height, start_x, start_y):
    knight_steps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    occupied = set()

    def available(x, y):
        inside = 0 <= x < board_width and 0 <= y < board_height
        return inside and (x, y) not in occupied

    tours_found = 0
    # every job is either to enter a square or to leave it
    jobs = [("enter", start_x, start_y)]
    while len(jobs) > 0:
        action, x, y = jobs.pop()
        if action == "leave":
            occupied.remove((x, y))
            continue
        occupied.add((x, y))
        jobs.append(("leave", x, y))
        if len(occupied) == board_width * board_height:
            tours_found = tours_found + 1
        for step_x, step_y in knight_steps:
            if available(x + step_x, y + step_y):
                jobs.append(("enter", x + step_x, y + step_y))
    return tours_found


rows = int(sys.argv[1])
columns = int(sys.argv[2])
row = int(sys.argv[3])
column = int(sys.argv[4])
print(count_all_tours(columns, rows, row, column))
