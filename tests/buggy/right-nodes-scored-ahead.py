class Node:
    L = [z * 1j**k for z in (2+1j, 1+2j) for k in range(4)]
    def __init__(s, z, free, up=None):
        s.z, s.free, s.up = z, free - {z}, up
    def __iter__(s):
        return (Node(s.z+d, s.free, s) for d in s.L if s.z+d in s.free)

h, w, y, x = map(int, input().split())
A = {complex(i, j) for i in range(w) for j in range(h)}
st = [Node(complex(x, y), A)]
while st and st[-1].free:
    st[-1:] = sorted(st[-1], key=lambda n: -len([*n]))
if st:
    n, num = st[-1], {}
    while n:
        num[n.z] = w*h - len(num)
        n = n.up
    for j in range(h): print(*(num[i + j*1j] for i in range(w)))
else:
    print("no tour")
