import sys

size_y = int(sys.argv[1])
size_x = int(sys.argv[2])
been_there = set()


def ways(x, y):
    # off the edge
    if not (0 <= x < size_x and 0 <= y < size_y):
        return 0
    # already used
    if (x, y) in been_there:
        return 0
    # this is the last square
    if len(been_there) == size_x * size_y:
        return 1
    been_there.add((x, y))
    found = ways(x + 1, y + 2)
    found += ways(x + 1, y - 2)
    found += ways(x - 1, y + 2)
    found += ways(x - 1, y - 2)
    found += ways(x + 2, y + 1)
    found += ways(x + 2, y - 1)
    found += ways(x - 2, y + 1)
    found += ways(x - 2, y - 1)
    been_there.discard((x, y))
    return found


print(ways(int(sys.argv[4]), int(sys.argv[3])))
