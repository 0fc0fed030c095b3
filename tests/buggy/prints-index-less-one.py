# Lesson 6 - backtracking
import sys

N = int(sys.argv[1])
M = int(sys.argv[2])
begin = (int(sys.argv[3]), int(sys.argv[4]))

DA = [-2, -1, 1, 2, 2, 1, -1, -2]
DB = [1, 2, 2, 1, -1, -2, -2, -1]

route = [begin]
seen = {begin}

def backtrack():
    if len(route) == N * M:
        return True
    a, b = route[-1]
    for da, db in zip(DA, DB):
        cell = (a + da, b + db)
        if cell in seen:
            continue
        if not (0 <= cell[0] < N and 0 <= cell[1] < M):
            continue
        route.append(cell)
        seen.add(cell)
        if backtrack():
            return True
        seen.remove(cell)
        route.pop()
    return False

if backtrack():
    for a in range(N):
        print(" ".join(str(route.index((a, b)) - 1) for b in range(M)))
else:
    print("no tour")
