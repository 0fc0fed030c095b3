def main():
    rows, cols, _, _ = map(int, input().split())
    # Every loop goes through the corner, in by one of its two jumps and out by
    # the other. So count one way round from there, and double it.
    if min(rows, cols) < 3 or rows * cols % 2:
        return 0
    taken = [[False] * cols for _ in range(rows)]
    hops = [[[(r + a, c + b)
              for a in range(-2, 3) for b in range(-2, 3)
              if abs(a * b) == 2 and 0 <= r + a < rows and 0 <= c + b < cols]
             for c in range(cols)] for r in range(rows)]

    def paths(r, c, left):
        if (r, c) == (2, 1):
            return left == 0
        total = 0
        for i, j in hops[r][c]:
            if not taken[i][j]:
                taken[i][j] = True
                total += paths(i, j, left - 1)
                taken[i][j] = False
        return total

    taken[0][0] = taken[1][2] = True
    return 2 * paths(1, 2, rows * cols - 2)


print(main())
