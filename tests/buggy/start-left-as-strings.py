import sys

offsets = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]

def valid_moves(position, n_down, n_across):
    good = []
    for offset in offsets:
        down = position[0] + offset[0]
        across = position[1] + offset[1]
        if down < 0 or across < 0:
            continue
        if down >= n_down or across >= n_across:
            continue
        good.append((down, across))
    return good

def collect(current, lookup, solutions):
    if len(current) == len(lookup):
        solutions.append(current[:])
        return
    for move in lookup[current[-1]]:
        if move not in current:
            current.append(move)
            collect(current, lookup, solutions)
            current.pop()

n_down = int(sys.argv[1])
n_across = int(sys.argv[2])
lookup = dict()
for i in range(n_down):
    for j in range(n_across):
        lookup[(i, j)] = valid_moves((i, j), n_down, n_across)
solutions = []
collect([(sys.argv[3], sys.argv[4])], lookup, solutions)
print(len(solutions))
