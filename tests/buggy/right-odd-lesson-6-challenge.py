# walks the loop backwards, counting down, and remembers hopeless positions
h, w, r, c = map(int, input().split())
everything = frozenset((a, b) for a in range(h) for b in range(w))
near = {p: {q for q in everything if abs((p[0]-q[0]) * (p[1]-q[1])) == 2} for p in everything}
home = (r, c)
label = {home: 1}
hopeless = set()

def stuck(p, rest):
    if not rest:
        return home not in near[p]
    if (p, rest) in hopeless or not near[home] & rest:
        return True
    for q in sorted(near[p] & rest, key=lambda q: len(near[q] & rest)):
        if not stuck(q, rest - {q}):
            label[q] = len(rest) + 1
            return False
    hopeless.add((p, rest))
    return True

if stuck(home, everything - {home}):
    print("no tour")
else:
    for a in range(h):
        print(*[label[a, b] for b in range(w)])
