# the board has a wall two squares thick round it
nr, nc, r, c = map(int, input().split())
WALL = -1
field = [[WALL] * (nc + 4) for _ in range(nr + 4)]
for i in range(2, nr + 2):
    for j in range(2, nc + 1):
        field[i][j] = 0
hops = [(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2)]

def knight(i, j, k):
    if k > nr * nc:
        return True
    for di, dj in hops:
        if field[i + di][j + dj] == 0:
            field[i + di][j + dj] = k
            if knight(i + di, j + dj, k + 1):
                return True
            field[i + di][j + dj] = 0
    return False

field[r + 2][c + 2] = 1
result = knight(r + 2, c + 2, 2)
if result:
    for line in field[2:-2]:
        print(*line[2:-2])
else:
    print("no tour")
