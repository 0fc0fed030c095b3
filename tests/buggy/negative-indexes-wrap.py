def empty(b, r, c):
    try:
        return b[r][c] == 0
    except IndexError:
        return False


def go(b, r, c, k, last):
    b[r][c] = k
    if k == last:
        return True
    for p, q in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if empty(b, r + p, c + q) and go(b, r + p, c + q, k + 1, last):
            return True
    b[r][c] = 0
    return False


def main():
    n, m, r, c = (int(s) for s in input().split())
    b = [[0] * m for _ in range(n)]
    if not go(b, r, c, 1, n * m):
        print("no tour")
        return
    for row in b:
        print(*row, sep="\t")


main()
