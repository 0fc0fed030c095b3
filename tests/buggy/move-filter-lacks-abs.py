def neighbours(square, height, width):
    y, x = square
    result = []
    for dy in (-2, -1, 1, 2):
        for dx in (-2, -1, 1, 2):
            if dy != dx:
                if y + dy in range(height) and x + dx in range(width):
                    result.append((y + dy, x + dx))
    return result


def find_route(route, height, width):
    if len(route) == height * width:
        return route
    for square in neighbours(route[-1], height, width):
        if square not in route:
            answer = find_route(route + [square], height, width)
            if answer is not None:
                return answer
    return None


def main():
    height, width, y, x = (int(word) for word in input().split())
    route = find_route([(y, x)], height, width)
    if route is None:
        print("no tour")
        return
    for y in range(height):
        print(" ".join(str(route.index((y, x)) + 1) for x in range(width)))


main()
