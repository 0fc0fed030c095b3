import sys

VERT = (1, 2, 2, 1, -1, -2, -2, -1)
HORIZ = (-2, -1, 1, 2, 2, 1, -1, -2)

def all_done(taken):
    for line in taken:
        if False in line:
            return False
    return True

def attempt(taken, labels, v, h, depth):
    if all_done(taken):
        return True
    success = False
    option = 0
    while option < 8 and not success:
        v2 = v + VERT[option]
        h2 = h + HORIZ[option]
        if 0 <= v2 < len(taken) and 0 <= h2 < len(taken[0]) and not taken[v2][h2]:
            taken[v2][h2] = True
            labels[v2][h2] = depth
            success = attempt(taken, labels, v2, h2, depth + 1)
            if not success:
                taken[v2][h2] = False
        option = option + 1
    return success

def main(params):
    height = int(params[0])
    length = int(params[1])
    v = int(params[2])
    h = int(params[3])
    taken = []
    labels = []
    for _ in range(height):
        taken.append([False] * length)
        labels.append([0] * length)
    taken[v][h] = True
    labels[v][h] = 1
    if attempt(taken, labels, v, h, 1):
        for line in labels:
            print(" ".join([str(z) for z in line]))
    else:
        print("no tour")

main(sys.argv[1:])
