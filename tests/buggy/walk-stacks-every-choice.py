def wander(width, height, start):
    footprints = []

    def allowed(x, y):
        if x < 0 or y < 0:
            return False
        if x > width - 1 or y > height - 1:
            return False
        return (x, y) not in footprints

    waiting = [start]
    while waiting:
        x, y = waiting.pop()
        footprints.append((x, y))
        for right, down in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
            if allowed(x + right, y + down):
                waiting.append((x + right, y + down))
    return footprints


height, width, start_row, start_column = map(int, input().split())
footprints = wander(width, height, (start_column, start_row))

table = [["0"] * width for _ in range(height)]
visit = 1
for x, y in footprints:
    table[y][x] = str(visit)
    visit += 1
for table_row in table:
    print(" ".join(table_row))
