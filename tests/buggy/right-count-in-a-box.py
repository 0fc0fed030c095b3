import sys
from collections import Counter


def main():
    rows, cols, r, c = map(int, sys.stdin.read().split())
    n = rows * cols

    def near(a):
        return [b for b in range(n) if abs((a // cols - b // cols) * (a % cols - b % cols)) == 2]

    table = [near(a) for a in range(n)]

    # No backtracking: all the walks go forward together, and equal ones are merged.
    def advance(layer):
        merged = Counter()
        while layer:
            (cells, at), ways = layer.pop()
            for b in table[at]:
                if cells[b] == ".":
                    merged[cells[:b] + "#" + cells[b + 1:], b] += ways
        return list(merged.items())

    start = r * cols + c
    layer = [((("." * start + "#").ljust(n, "."), start), 1)]
    for _ in range(n - 1):
        layer = advance(layer)
    text = str(sum(ways for _, ways in layer))
    print("+-" + "-" * len(text) + "-+")
    print("| " + text + " |")
    print("+-" + "-" * len(text) + "-+")


main()
