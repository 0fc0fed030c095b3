h, w, r, c = map(int, input().split())
todo = {(a, b) for a in range(h) for b in range(w)}
near = {p: {q for q in todo if abs((p[0]-q[0]) * (p[1]-q[1])) == 2} for p in todo}
tally = ""
jobs = [("enter", (r, c))]
while jobs:
    job, p = jobs.pop()
    todo ^= {p}
    if job == "enter":
        jobs.append(("leave", p))
        jobs += [("enter", q) for q in near[p] & todo]
        if not todo:
            tally += "|"
print(len(tally))
