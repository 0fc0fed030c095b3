height, width, first_x, first_y = map(int, input().split())

move_x = [1, 1, 2, 2, -1, -1, -2, -2]
move_y = [2, -2, 1, -1, 2, -2, 1, -1]
path = [(first_x, first_y)]
visited = {(first_x, first_y)}
answer = 0


def allowed(x, y):
    if x < 0 or x >= height:
        return False
    if y < 0 or y >= width:
        return False
    return (x, y) not in visited


def count_paths():
    global answer
    if len(path) == height * width:
        answer = answer + 1
        return
    x, y = path[-1]
    for i in range(len(move_x)):
        nx = x + move_x[i]
        ny = y + move_y[i]
        if allowed(nx, ny):
            visited.add((nx, ny))
            path.append((nx, ny))
            count_paths()
            path.pop()
            visited.remove((nx, ny))


answer = count_paths()
print(answer)
