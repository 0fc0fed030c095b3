def make_solver(height, width):
    jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    everything = (1 << (width * height)) - 1

    def bit(x, y):
        return 1 << (y * width + x)

    def solve(x0, y0):
        stack = [(x0, y0, bit(x0, y0), [(y0, x0)])]
        while stack:
            x, y, used, route = stack.pop()
            if used == everything:
                return route
            for dx, dy in jumps:
                nx = x + dx
                ny = y + dx
                if 0 <= nx < width and 0 <= ny < height:
                    if not used & bit(nx, ny):
                        stack.append((nx, ny, used | bit(nx, ny), route + [(ny, nx)]))
        return None

    return solve


h, w, y, x = map(int, input().split())
answer = make_solver(h, w)(x, y)
if answer is None:
    print("no tour")
else:
    for square in answer:
        print(square)
