line = input().split()
R, C = int(line[0]), int(line[1])
sr, sc = int(line[2]), int(line[3])
taken = [0] * (R * C)
left = R * C

def f(i, j):
    global left
    if not (0 <= i < R and 0 <= j < C):
        return 0
    k = i * C + j
    if taken[k]:
        return 0
    if left == 1:
        return 1
    taken[k] == 1
    left -= 1
    s = f(i + 1, j + 2) + f(i + 1, j - 2)
    s += f(i - 1, j + 2) + f(i - 1, j - 2)
    s += f(i + 2, j + 1) + f(i + 2, j - 1)
    s += f(i - 2, j + 1) + f(i - 2, j - 1)
    left += 1
    taken[k] = 0
    return s

print(f(sr, sc))
