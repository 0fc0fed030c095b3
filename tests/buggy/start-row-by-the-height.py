values = input().split()
height = int(values[0])
width = int(values[1])

# clockwise, as (x, y)
clock = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]
lengths = []

for start in range(width * height):
    been_there = [False] * (width * height)
    x = start % width
    y = start // height
    length = 0
    moving = True
    while moving:
        been_there[y * width + x] = True
        length = length + 1
        moving = False
        for change_x, change_y in clock:
            try_x = x + change_x
            try_y = y + change_y
            if try_x < 0 or try_x >= width or try_y < 0 or try_y >= height:
                continue
            if not been_there[try_y * width + try_x]:
                x = try_x
                y = try_y
                moving = True
                break
    lengths.append(length)

for y in range(height):
    for x in range(width):
        print("%3d" % lengths[y * width + x], end="")
    print()
