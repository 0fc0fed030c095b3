import sys

di = [2, 1, -1, -2, -2, -1, 1, 2]
dj = [1, 2, 2, 1, -0, -2, -2, -1]

n = int(sys.argv[1])
m = int(sys.argv[2])
si = int(sys.argv[3])
sj = int(sys.argv[4])

free = {(i, j) for i in range(n) for j in range(m)}
ans = 0

def rec(i, j):
    global ans
    free.remove((i, j))
    if not free:
        ans += 1
    for t in range(8):
        if (i + di[t], j + dj[t]) in free:
            rec(i + di[t], j + dj[t])
    free.add((i, j))

rec(si, sj)
print(ans)
