H, W, y, x = map(int, input().split())
squares = [(r, c) for r in range(H) for c in range(W)]

def one_jump(a, b):
    return [abs(a[0] - b[0]), abs(a[1] - b[1])] == [1, 2]

near = {a: [b for b in squares if one_jump(a, b)] for a in squares}
path = [(y, x)]
seen = {(y, x)}

def onward(s):
    return len([t for t in near[s] if t not in seen])

def close_it():
    if len(path) == H * W:
        return one_jump(path[-1], path[0])
    if onward(path[0]) == 0:
        return False
    for s in sorted([t for t in near[path[-1]] if t not in seen], key=onward):
        path.append(s)
        seen.add(s)
        if close_it():
            return True
        seen.remove(s)
        path.pop()
    return False

if H * W % 2 == 0 and close_it():
    for r in range(H):
        print(*[path.index((r, c)) + 1 for c in range(W)])
else:
    print("no tour")
