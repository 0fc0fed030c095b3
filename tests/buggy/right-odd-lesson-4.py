# squares are complex numbers
h, w, r, c = map(int, input().split())
hops = [z * 1j ** k for z in (2 + 1j, 1 + 2j) for k in range(4)]
left = {complex(a, b) for a in range(h) for b in range(w)}
when = {}
ahead = [complex(r, c)]
while ahead:
    z = ahead[0]
    left.remove(z)
    when[z] = len(when) + 1
    ahead = [z + d for d in hops if z + d in left]
for a in range(h):
    print([when.get(complex(a, b), 0) for b in range(w)])
