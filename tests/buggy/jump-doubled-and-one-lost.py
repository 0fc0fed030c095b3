rows, cols, r, c = map(int, input().split())
dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, 1, -2, -2, -1]
tours = 0

def can_go(x, y, used):
    return 0 <= x < rows and 0 <= y < cols and (x, y) not in used

def walk(x, y, step, used):
    global tours
    if step == rows * cols:
        tours += 1
        return
    for i in range(len(dx)):
        x2 = x + dx[i]
        y2 = y + dy[i]
        if can_go(x2, y2, used):
            new_used = used.copy()
            new_used[(x2, y2)] = step + 1
            walk(x2, y2, step + 1, new_used)

walk(r, c, 1, {(r, c): 1})
print(tours)
