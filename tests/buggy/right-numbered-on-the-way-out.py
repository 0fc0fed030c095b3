import sys
R,C,r,c=map(int,sys.argv[1:])
N=R*C
out=[0]*N
bad=set()
# numbers only get written on the way back out
def t(p,m):
    m|=1<<p
    if (p,m) in bad: return 0
    k=N if m+1==1<<N else 0
    for q in range(N-1,-1,-1):
        if not k and not m>>q&1 and (p//C-q//C)**2+(p%C-q%C)**2==5:
            k=max(t(q,m)-1,0)
    if k: out[p]=k
    else: bad.add((p,m))
    return k
if t(r*C+c,0):
    for l in zip(*[iter(out)]*C): print(*l)
else: print("no","tour")
