# Lesson 9 with a to-do list
board_h, board_w, begin_y, begin_x = map(int, input().split())

hops = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]
visited = set()
answer = 0
todo = [("arrive", begin_x, begin_y)]

while len(todo) != 0:
    action, x, y = todo.pop()
    if action == "depart":
        visited.remove((x, y))
    visited.add((x, y))
    todo.append(("depart", x, y))
    if len(visited) == board_w * board_h:
        answer = answer + 1
    for hop_x, hop_y in hops:
        nx = x + hop_x
        ny = y + hop_y
        if nx < 0 or nx >= board_w or ny < 0 or ny >= board_h:
            continue
        if (nx, ny) not in visited:
            todo.append(("arrive", nx, ny))

print(answer)
