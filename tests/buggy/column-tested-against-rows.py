import sys

def main():
    R, C, r0, c0 = map(int, sys.argv[1:5])
    dr = [2, 1, -1, -2, -2, -1, 1, 2]
    dc = [1, 2, 2, 1, -1, -2, -2, -1]
    n = R * C
    g = [[] for _ in range(n)]
    for r in range(R):
        for c in range(C):
            for k in range(8):
                a, b = r + dr[k], c + dc[k]
                if 0 <= a < R and 0 <= b < R:
                    g[r * C + c].append(a * C + b)
    t = [0] * n

    def dfs(u, d):
        t[u] = d
        if d == n:
            return True
        for v in g[u]:
            if not t[v] and dfs(v, d + 1):
                return True
        t[u] = 0
        return False

    if dfs(r0 * C + c0, 1):
        print("Knight's tour:")
        for r in range(R):
            print(*t[r * C:(r + 1) * C])
    else:
        print("no tour")

main()
