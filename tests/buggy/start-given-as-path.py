# collect every tour, then see how many there are
line = input().split()
numRows = int(line[0])
numCols = int(line[1])
start = [int(line[2]), int(line[3])]

allTours = []

def getMoves(pos):
    r = pos[0]
    c = pos[1]
    possible = [[r+2, c+1], [r+2, c-1], [r-2, c+1], [r-2, c-1], [r+1, c+2], [r+1, c-2], [r-1, c+2], [r-1, c-2]]
    good = []
    for p in possible:
        if p[0] >= 0 and p[0] < numRows and p[1] >= 0 and p[1] < numCols:
            good.append(p)
    return good

def findTours(path):
    if len(path) == numRows * numCols:
        allTours.append(path[:])
        return
    for m in getMoves(path[-1]):
        if m not in path:
            path.append(m)
            findTours(path)
            path.pop()

findTours(start)

print(len(allTours))
