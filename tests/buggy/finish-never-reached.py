h, w, y0, x0 = map(int, input().split())
cells = [0] * (h * w)

def targets(i):
    y, x = divmod(i, w)
    out = []
    for dy, dx in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if 0 <= y + dy < h and 0 <= x + dx < w:
            out.append((y + dy) * w + x + dx)
    return out

def go(i, n):
    cells[i] = n
    if n > len(cells):
        return True
    for j in targets(i):
        if not cells[j] and go(j, n + 1):
            return True
    cells[i] = 0
    return False

if go(y0 * w + x0, 1):
    for y in range(h):
        print(*cells[y * w:(y + 1) * w])
else:
    print("no tour")
