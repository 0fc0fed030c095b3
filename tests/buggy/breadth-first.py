import sys

def legal(trail, M, N):
    result = []
    i, j = trail[-1]
    for di in [-2, -1, 1, 2]:
        for dj in [-2, -1, 1, 2]:
            if abs(di) == abs(dj):
                continue
            spot = (i + di, j + dj)
            if -1 < spot[0] < M and -1 < spot[1] < N and spot not in trail:
                result.append(spot)
    return result

def dfs(M, N, home):
    # the frontier holds whole unfinished trails
    frontier = [[home]]
    while len(frontier) > 0:
        trail = frontier.pop(0)
        if len(trail) == M * N:
            return trail
        for spot in legal(trail, M, N):
            longer = trail.copy()
            longer.append(spot)
            frontier.append(longer)
    return []

M, N, I, J = list(map(int, sys.argv[1:]))
sol = dfs(M, N, (I, J))
if sol == []:
    print('no tour')
    sys.exit()
matrix = [N * [0] for _ in range(M)]
for t in range(len(sol)):
    matrix[sol[t][0]][sol[t][1]] = t + 1
for m in matrix:
    print(' '.join(map(str, m)))
