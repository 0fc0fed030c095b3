from itertools import product


def is_knight_move(one, two):
    tall = abs(one[0] - two[0])
    wide = abs(one[1] - two[1])
    return tall + wide == 3


def tours(graph, square, remaining):
    if not remaining:
        return 1
    return sum(tours(graph, s, remaining - {s}) for s in graph[square] & remaining)


def main():
    rows, cols, *start = map(int, input().split())
    start = tuple(start)
    squares = set(product(range(rows), range(cols)))
    graph = {s: {t for t in squares if is_knight_move(s, t)} for s in squares}
    print(tours(graph, start, squares - {start}))


main()
