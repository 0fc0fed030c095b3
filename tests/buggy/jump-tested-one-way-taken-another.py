import sys


def free_jumps(taken, i, j):
    found = []
    for di, dj in zip((1, 1, -1, -1, 2, 2, -2, -2), (2, -2, 2, -2, 1, -1, 1, -1)):
        if -1 < i + di < len(taken) and -1 < j + dj < len(taken[0]):
            if taken[i + di][j + dj] == 0:
                found.append((i + di, j - dj))
    return found


def how_many(height, width, i, j):
    taken = [[0] * width for _ in range(height)]
    taken[i][j] = 1
    levels = [(i, j, free_jumps(taken, i, j))]
    tours = 0
    while levels:
        i, j, rest = levels[-1]
        if len(rest) == 0:
            if len(levels) == height * width:
                tours = tours + 1
            taken[i][j] = 0
            levels.pop()
        else:
            a, b = rest.pop()
            taken[a][b] = 1
            levels.append((a, b, free_jumps(taken, a, b)))
    return tours


if __name__ == '__main__':
    print(how_many(*map(int, sys.argv[1:5])))
