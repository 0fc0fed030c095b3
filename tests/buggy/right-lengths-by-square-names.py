# I use chess names like "b3" for the squares, so y goes UP the board.
ranks, files = [int(n) for n in input().split()[:2]]
letters = "abcdefghijklmnopqrstuvwxyz"[:files]
names = [x + str(y) for y in range(ranks, 0, -1) for x in letters]
clock = "UUR URR DRR DDR DDL DLL ULL UUL".split()


def follow(name, route):
    x = ord(name[0]) + route.count("R") - route.count("L")
    y = int(name[1:]) + route.count("U") - route.count("D")
    return chr(x) + str(y)


def story(path):
    for route in clock:
        name = follow(path[-1], route)
        if name in names and name not in path:
            return story(path + [name])
    return path


for name in names:
    print(len(story([name])), end="\n" if name[0] == letters[-1] else " ")
