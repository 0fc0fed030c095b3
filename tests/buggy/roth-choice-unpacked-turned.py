STEPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def open_squares(x, y, w, h, order):
    around = [(x + dx, y + dy) for dx, dy in STEPS]
    return [(a, b) for a, b in around if 0 <= a < w and 0 <= b < h and (a, b) not in order]


def play(w, h, x, y):
    order = {(x, y): 1}
    while True:
        pick, pick_count, pick_far = None, 99, -1
        for a, b in open_squares(x, y, w, h, order):
            count = len(open_squares(a, b, w, h, order))
            far = (2 * a - (w - 1)) ** 2 + (2 * b - (h - 1)) ** 2
            if count < pick_count or (count == pick_count and far > pick_far):
                pick, pick_count, pick_far = (a, b), count, far
        if pick is None:
            return order
        y, x = pick
        order[pick] = len(order) + 1


h, w, y, x = map(int, input().split())
order = play(w, h, x, y)
for y in range(h):
    print(*(order.get((x, y), 0) for x in range(w)))
