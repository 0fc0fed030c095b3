class Finished(Exception):
    pass


def push_on(chain, rest):
    if not rest:
        raise Finished(chain)
    r, c = chain[-1]
    for square in rest:
        if (square[0] - r) ** 2 + (square[1] - c) ** 2 == 5:
            push_on(chain + (square,), rest - {square})


rows, cols, *start = map(int, input().split())
start = tuple(start)
try:
    push_on((start,), {divmod(i, cols) for i in range(rows * cols)} - {start})
except Finished as news:
    for r in range(rows):
        print(*(news.args[0].index((r, c)) + 1 for c in range(cols)))
else:
    print("no tour")
