R, C, r, c = map(int, input().split())
S = C + 4
b = [1] * (S * (R + 4))
for i in range(R):
    for j in range(C):
        b[(i+2)*S + j+2] = 0
J = [-2*S-1, -2*S+1, -S-2, -S+2, S-2, S+2, 2*S-1, 2*S+1]
todo = [((r+2)*S + c+2, 1)]
ans = 0
while todo:
    p, d = todo.pop()
    if d == 0:   # leaving p
        b[p] = 0
        continue
    if d == R*C:
        ans += 1
        continue
    b[p] = 1
    todo.append((p, 0))
    for j in J:
        if not b[p+j]:
            todo.append((p+j, d))
print(ans)
