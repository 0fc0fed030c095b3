# Roth's rule
height, width, y, x = map(int, input().split())
x = x + 2
y = y + 2

# -1 is the fence around the board
area = [[-1] * (width + 4) for i in range(height + 4)]
for j in range(height):
    for i in range(width):
        area[j + 2][i + 2] = 0

middle_x = 2 + (width - 1) / 2
middle_y = 2 + (height - 1) / 2
steps = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]

route = [(x, y)]
while True:
    x, y = route[-1]
    area[y][x] = len(route)
    best = None
    best_exits = 9
    best_distance = -1
    for sx, sy in steps:
        cx = x + sx
        cy = y + sy
        if area[cy][cx] != 0:
            continue
        exits = 0
        for tx, ty in steps:
            if area[cy + ty][cx + tx] == 0:
                exits += 1
        distance = (cx - middle_x) ** 2 + (cy - middle_y) ** 2
        if exits < best_exits or (exits == best_exits and distance > best_distance):
            best = (cx, cy)
            best_exits = exits
            best_distance = distance
    if best is None:
        break
    route.append((cx, cy))

for j in range(2, height + 2):
    print(" ".join(str(v) for v in area[j][2:width + 2]))
