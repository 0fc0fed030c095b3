from sys import argv
n, m, sr, sc = map(int, argv[1:])
dr = [2, 1, -1, -2, -2, -1, 1, 2]
dc = [1, 2, 2, 1, -1, -2, -2, -1]
b = [[-1] * m for i in range(n)]

def kt(r, c, k):
    if k == n * m:
        for row in b:
            print(*row)
        return
    for i in range(8):
        rr, cc = r + dr[i], c + dc[i]
        if 0 <= rr < n and 0 <= cc < m and b[rr][cc] == -1:
            b[rr][cc] = k
            kt(rr, cc, k + 1)
            b[rr][cc] = -1

b[sr][sc] = 0
kt(sr, sc, 1)
print('no tour')
