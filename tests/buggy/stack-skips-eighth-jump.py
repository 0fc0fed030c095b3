DR = [-2, -1, 1, 2, 2, 1, -1, -2]
DC = [1, 2, 2, 1, -1, -2, -2, -1]

rows, cols, r, c = map(int, input().split())
seen = [[0] * cols for _ in range(rows)]
seen[r][c] = 1
stack = [[r, c, 0]]

while stack and len(stack) < rows * cols:
    r, c, k = stack[-1]
    if k == 7:
        seen[r][c] = 0
        stack.pop()
        continue
    stack[-1][2] += 1
    r += DR[k]
    c += DC[k]
    if 0 <= r < rows and 0 <= c < cols and not seen[r][c]:
        stack.append([r, c, 0])
        seen[r][c] = len(stack)

if stack:
    print("\n".join(" ".join(str(x) for x in line) for line in seen))
else:
    print("no tour")
