height, width, a, b = map(int, input().split())
jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
when = {}

def inside(sq):
    return sq[0] in range(height) and sq[1] in range(width)

def tour(sq):
    when[sq] = len(when) + 1
    if len(when) == height * width:
        return True
    for j in jumps:
        nxt = (sq[0] + j[0], sq[1] + j[1])
        if inside(nxt):
            if tour(nxt):
                return True
    del when[sq]
    return False

if tour((a, b)):
    for i in range(height):
        print([when[(i, k)] for k in range(width)])
else:
    print("no tour")
