import sys
R, C, i0, j0 = map(int, sys.argv[1:5])
T = R * C

# adjacency list
adj = [[] for _ in range(T)]
for u in range(T):
    for v in range(T):
        di = abs(u // C - v // C)
        dj = abs(u % C - v % C)
        if di * dj == 2:
            adj[u].append(v)

num = [0] * T
ptr = [0] * T
st = [i0 * C + j0]
num[st[0]] = 1
while st:
    if len(st) == T:
        break
    u = st[-1]
    if ptr[u] < len(adj[u]):
        v = adj[u][ptr[u]]
        ptr[u] += 1
        if not num[v]:
            st.append(v)
            num[v] = len(st)
    else:
        ptr[u] = 0
        num[u] = 0
        st.pop()

if st:
    for i in range(0, T - C, C):
        print(*num[i:i + C])
else:
    print('no tour')
