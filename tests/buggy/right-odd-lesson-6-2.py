import sys
h, w, r, c = map(int, sys.argv[1:])
near = [[j for j in range(h*w) if abs((i//w - j//w) * (i%w - j%w)) == 2] for i in range(h*w)]

def tours(route):
    if len(route) == h * w:
        yield route
    for j in near[route[-1]]:
        if j not in route:
            yield from tours(route + (j,))

for t in tours((r * w + c,)):
    for a in range(h):
        print(*(t.index(a * w + b) + 1 for b in range(w)))
    break
else:
    print("no tour")
