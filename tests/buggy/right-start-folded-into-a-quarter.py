def ways(x, y, left):
    if not left:
        return 1
    total = 0
    dx, dy = 1, 2
    for turn in range(8):
        xy = (x + dx, y + dy)
        if xy in left:
            total += ways(*xy, left - {xy})
        # quarter turns, with a flip after the fourth
        dx, dy = (dx, -dy) if turn == 3 else (-dy, dx)
    return total


def solve(h, w, y, x):
    # the board is symmetric, so fold the start into the top left quarter
    x, y = min(x, w - 1 - x), min(y, h - 1 - y)
    left = {(i, j) for i in range(w) for j in range(h)} - {(x, y)}
    if w == h == 2 * x + 1 == 2 * y + 1 and w >= 5:
        # from the very middle all eight first jumps are alike
        return 8 * ways(x + 1, y + 2, left - {(x + 1, y + 2)})
    return ways(x, y, left)


print(solve(*map(int, input().split())))
