import sys

rows, cols, row, col = map(int, sys.argv[1:5])
links = []
for s in range(rows * cols):
    links.append([])
    for t in range(rows * cols):
        down = abs(s // cols - t // cols)
        across = abs(s % cols - t % cols)
        if (down, across) in [(1, 2), (2, 1)]:
            links[s].append(t)
taken = [0] * (rows * cols)

def finishes(s, length):
    if length == rows * cols:
        yield 1
    for t in links[s]:
        if taken[t] == 0:
            taken[t] = 1
            finishes(t, length + 1)
            taken[t] = 0

start = row * cols + col
taken[start] = 1
print(sum(finishes(start, 1)))
