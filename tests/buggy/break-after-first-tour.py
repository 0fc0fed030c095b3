R, C, r0, c0 = map(int, input().split())
hops = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
answer = 0
stack = [(r0, c0, {(r0, c0)})]
while stack:
    r, c, seen = stack.pop()
    if len(seen) == R * C:
        answer += 1
        break
    for dr, dc in hops:
        nr, nc = r + dr, c + dc
        if 0 <= nr < R and 0 <= nc < C and (nr, nc) not in seen:
            seen2 = set(seen)
            seen2.add((nr, nc))
            stack.append((nr, nc, seen2))
print(answer)
