import sys


def main():
    m, n, a, b = [int(s) for s in sys.argv[1:]]
    used = set()
    hops = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

    # gives back the rest of the tour as a list, or None
    def rest(i, j):
        if i not in range(m) or j not in range(n):
            return None
        if (i, j) in used:
            return None
        used.add((i, j))
        if len(used) == m * n:
            return [(i, j)]
        for p, q in hops:
            tail = rest(i + p, j + q)
            if tail:
                return [(i, j)] + tail
        used.remove((i, j))
        return None

    answer = rest(a, b)
    if not answer:
        print('no tour')
    table = [[0] * n for _ in range(m)]
    for k, (i, j) in enumerate(answer, 1):
        table[i][j] = k
    for line in table:
        print('\t'.join(map(str, line)))


main()
