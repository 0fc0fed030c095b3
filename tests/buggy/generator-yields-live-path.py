from itertools import islice


def tours(path, todo):
    if not todo:
        yield path
    r, c = path[-1]
    for sq in sorted(todo):
        if abs((sq[0] - r) * (sq[1] - c)) == 2:
            path.append(sq)
            yield from tours(path, todo - {sq})
            path.pop()


rows, cols, sr, sc = map(int, input().split())
rest = {(r, c) for r in range(rows) for c in range(cols)} - {(sr, sc)}
some = list(islice(tours([(sr, sc)], rest), 3))
if len(some) == 0:
    print("no tour")
else:
    picture = [[0] * cols for _ in range(rows)]
    for number, (r, c) in enumerate(some[0], start=1):
        picture[r][c] = number
    print("\n".join(" ".join(map(str, line)) for line in picture))
