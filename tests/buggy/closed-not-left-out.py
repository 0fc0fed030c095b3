import sys


def closed_tour(width, height, home):
    offsets = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]
    links = {}
    for x in range(width):
        for y in range(height):
            links[(x, y)] = [(x + dx, y + dy) for dx, dy in offsets
                             if 0 <= x + dx < width and 0 <= y + dy < height]
    route = []
    still_to_try = []

    def unvisited_neighbours(square):
        return [other for other in links[square] if other in route]

    def step_onto(square):
        route.append(square)
        options = unvisited_neighbours(square)
        # no use going on when there is no way home
        if len(unvisited_neighbours(home)) == 0:
            options = []
        options.sort(key=lambda option: len(unvisited_neighbours(option)))
        still_to_try.append(options)

    step_onto(home)
    while route:
        if len(route) == width * height and home in links[route[-1]]:
            return route
        if still_to_try[-1]:
            step_onto(still_to_try[-1].pop(0))
        else:
            still_to_try.pop()
            route.pop()
    return None


height, width, start_y, start_x = map(int, sys.argv[1:5])
answer = closed_tour(width, height, (start_x, start_y))
if answer is None:
    print("no tour")
else:
    for y in range(height):
        print(*[answer.index((x, y)) + 1 for x in range(width)])
