import sys
R, C = int(sys.argv[1]), int(sys.argv[2])
dr = [-2,-1,1,2,2,1,-1,-2]
dc = [1,2,2,1,-1,-2,-2,-1]
for i in range(R):
    for j in range(C):
        b = [[0]*C for _ in range(R)]
        r, c, n = i, j, 1
        b[r][c] = 1
        k = 0
        while k < 8:
            nr, nc = r+dr[k], c+dc[k]
            if 0 <= nr < R and 0 <= nc < C and b[nr][nc] == 0:
                r, c = nr, nc
                b[r][c] = 1
                n += 1
            else:
                k += 1
        print(n, end=' ')
    print()
