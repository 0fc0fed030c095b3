import sys

rows, cols, r, c = map(int, sys.argv[1:5])
todo = {(i, j) for i in range(rows) for j in range(cols)}
route = []

def is_jump(p, q):
    return abs(p[0] - q[0]) * abs(p[1] - q[1]) == 2

def visit(p):
    if not todo:
        return True
    todo.remove(p)
    route.append(p)
    for q in sorted(todo):
        if is_jump(p, q) and visit(q):
            return True
    route.pop()
    todo.add(p)
    return False

if visit((r, c)):
    number = {p: i + 1 for i, p in enumerate(route)}
    for i in range(rows):
        print(*(number.get((i, j), 0) for j in range(cols)))
else:
    print("no tour")
