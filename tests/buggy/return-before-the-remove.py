N, M, si, sj = map(int, input().split())
di = [1, 2, 2, 1, -1, -2, -2, -1]
dj = [2, 1, -1, -2, -2, -1, 1, 2]
seen = set()

def f(i, j, k):
    if k == N * M:
        return 1
    seen.add((i, j))
    ans = 0
    for t in range(8):
        ii = i + di[t]
        jj = j + dj[t]
        if 0 <= ii < N and 0 <= jj < M and (ii, jj) not in seen:
            ans += f(ii, jj, k + 1)
    return ans
    seen.remove((i, j))

print(f(si, sj, 1))
