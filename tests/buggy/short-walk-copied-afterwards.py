# Knight's tour using backtracking

STEPS = [(2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2)]


def can_go(used, r, c):
    """True if the square is on the board and we have not been there."""
    if r < 0 or c < 0:
        return False
    if r >= len(used) or c >= len(used[0]):
        return False
    return not used[r][c]


def explore(used, r, c, step):
    """Returns the rest of the tour as a list of squares, or None."""
    used[r][c] = True
    if step == len(used) * len(used):
        return [(r, c)]
    for dr, dc in STEPS:
        if can_go(used, r + dr, c + dc):
            rest = explore(used, r + dr, c + dc, step + 1)
            if rest is not None:
                return [(r, c)] + rest
    used[r][c] = False
    return None


def main():
    n, m, r, c = map(int, input().split())
    used = [[False for _ in range(m)] for _ in range(n)]
    route = explore(used, r, c, 1)
    if route is None:
        print("no tour")
        return
    # fill in the visit numbers
    out = [[0] * m for _ in range(n)]
    for i, (a, b) in enumerate(route):
        out[a][b] = i + 1
    for row in out:
        print(*row)


if __name__ == "__main__":
    main()
