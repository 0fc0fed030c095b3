def main():
    height, width, first_y, first_x = (int(part) for part in input().split())
    grid = [[0 for x in range(width)] for y in range(height)]
    trail = []

    def options_from(x, y):
        options = []
        for dx in (-2, -1, 1, 2):
            for dy in (-2, -1, 1, 2):
                if abs(dx) != abs(dy):
                    if x + dx in range(width) and y + dy in range(height):
                        if grid[x + dx][y + dy] == 0:
                            options.append((x + dx, y + dy))
        return options

    def enter(x, y):
        grid[y][x] = len(trail) + 1
        trail.append((x, y, options_from(x, y)))

    def leave():
        x, y, _ = trail.pop()
        grid[y][x] = 0

    enter(first_x, first_y)
    while trail and len(trail) < width * height:
        remaining = trail[-1][2]
        if remaining:
            next_x, next_y = remaining.pop()
            enter(next_x, next_y)
        else:
            leave()

    if not trail:
        print("no tour")
        return
    for y in range(height):
        print("\t".join(str(grid[y][x]) for x in range(width)))


if __name__ == "__main__":
    main()
