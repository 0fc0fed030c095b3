n,m,r,c=map(int,input().split())
b=[[-1]*m for i in range(n)]
mv=[(-2,-1),(-2,1),(-1,-2),(-1,2),(1,-2),(1,2),(2,-1),(2,1)]
def dfs(r,c,k):
    if k==n*m:
        for row in b: print(*row)
        return
    for d,e in mv:
        i,j=r+d,c+e
        if i in range(n) and j in range(m) and b[i][j]==-1:
            b[i][j]=k
            dfs(i,j,k+1)
            b[i][j]=-1
b[r][c]=0
dfs(r,c,1)
print("no tour")
