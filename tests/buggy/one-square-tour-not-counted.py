def main():
    rows, cols, r, c = map(int, input().split())
    jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    taken = [[False] * cols for _ in range(rows)]
    taken[r][c] = True
    choices = []
    k = 0
    tours = 0
    while k < 8 or choices:
        if k == 8:
            taken[r][c] = False
            k = choices.pop()
            r -= jumps[k][0]
            c -= jumps[k][1]
            k += 1
            continue
        y, x = r + jumps[k][0], c + jumps[k][1]
        if 0 <= y < rows and 0 <= x < cols and not taken[y][x]:
            r, c = y, x
            taken[r][c] = True
            choices.append(k)
            k = 0
            if len(choices) == rows * cols - 1:
                tours += 1
        else:
            k += 1
    print(tours)


main()
