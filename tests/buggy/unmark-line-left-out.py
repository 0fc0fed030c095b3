import sys

def solve(nr, nc, s):
    N = nr * nc
    adj = [[j for j in range(N) if abs(i // nc - j // nc) * abs(i % nc - j % nc) == 2] for i in range(N)]
    num = [0] * N
    def dfs(i, d):
        num[i] = d
        if d == N or any(dfs(j, d + 1) for j in adj[i] if not num[j]):
            return True
        return False
    return num if dfs(s, 1) else []

nr, nc, r, c = (int(a) for a in sys.argv[1:])
res = solve(nr, nc, r * nc + c)
if not res: print("no tour")
while res:
    print(*res[:nc])
    res = res[nc:]
