from sys import argv


def links(squares):
    """Map each square to the set of squares a knight's move away."""
    table = {}
    for a, b in squares:
        table[a, b] = {(c, d) for c, d in squares if (a - c) ** 2 + (b - d) ** 2 == 5}
    return table


def ways(at, remaining, table):
    if len(remaining) <= 1:
        return 1
    candidates = table[at] & remaining
    return sum(ways(sq, remaining - {sq}, table) for sq in candidates)


depth, breadth = int(argv[1]), int(argv[2])
origin = int(argv[3]), int(argv[4])
everything = frozenset((a, b) for a in range(depth) for b in range(breadth))
others = everything - {origin}
print(ways(origin, others, links(everything)))
