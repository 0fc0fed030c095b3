from sys import argv

HEIGHT, WIDTH, Y0, X0 = map(int, argv[1:5])
JUMP = {(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)}
sofar = [(Y0, X0)]
num_tours = 0
memo = {}


def targets(xy):
    if xy not in memo:
        x, y = xy
        memo[xy] = {(x + i, y + j) for i, j in JUMP if 0 <= x + i < WIDTH and 0 <= y + j < HEIGHT}
    return memo[xy]


def grow():
    global num_tours
    if len(sofar) == WIDTH * HEIGHT:
        num_tours += 1
        return
    for xy in targets(sofar[-1]).difference(sofar):
        sofar.append(xy)
        grow()
        sofar.pop()


grow()
print(num_tours)
