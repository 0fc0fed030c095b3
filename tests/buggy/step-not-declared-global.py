# ruff: noqa: F823, F841 (these are the bug)
height, width, y, x = map(int, input().split())
hops = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
marks = {}
step = 0

def search(y, x, count):
    step += 1
    marks[y, x] = step
    if step == height * width:
        count += 1
    for dy, dx in hops:
        if 0 <= y + dy < height and 0 <= x + dx < width:
            if (y + dy, x + dx) not in marks:
                count = search(y + dy, x + dx, count)
    del marks[y, x]
    step -= 1
    return count

print(search(y, x, 0))
