def get_moves(place, size):
    moves = []
    for a, b in zip([1, 1, -1, -1, 2, 2, -2, -2], [2, -2, 2, -2, 1, -1, 1, -1]):
        row = place[0] + a
        col = place[1] + b
        if row >= 0 and row < size[0] and col >= 0 and col < size[1]:
            moves.append((row, col))
    return moves


def collect(path, size, solutions):
    if len(path) == size[0] * size[1]:
        solutions.append(path[:])
        return
    for move in get_moves(path[-1], size):
        if move in path:
            continue
        path += move
        collect(path, size, solutions)
        path.pop()


values = [int(v) for v in input().split()]
all_tours = []
collect([(values[2], values[3])], values[:2], all_tours)
print(len(all_tours))
