R, C, r, c = map(int, input().split())
K = {z * u for z in (2 + 1j, 2 - 1j) for u in (1, 1j, -1, -1j)}
plane = {complex(x, y) for x in range(C) for y in range(R)}
reach = lambda z: plane & {z + k for k in K}
when, front = {}, {complex(c, r)}
while front:
    # ties go to the square nearest the origin
    plane.remove(z := min(front, key=lambda w: (len(reach(w)), abs(w), w.real)))
    when[z], front = len(when), reach(z)
rule = lambda a, b, c: print(a + b.join(["─────"] * C) + c)
rule(*"┌┬┐")
for y in range(R):
    print("│" + "│".join(f"{when.get(x + y * 1j, -1):^5}" for x in range(C)) + "│")
    rule(*("├┼┤" if y < R - 1 else "└┴┘"))
