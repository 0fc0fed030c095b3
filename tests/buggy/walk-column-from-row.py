R, C, r, c = map(int, input().split())
cells = ["."] * (R * C)
dr = [2, 1, -1, -2, -2, -1, 1, 2]
dc = [1, 2, 2, 1, -1, -2, -2, -1]

def walk(r, c, n):
    cells[r * C + c] = str(n)
    for k in range(8):
        a = r + dr[k]
        b = r + dc[k]
        if a >= 0 and a < R and b >= 0 and b < C:
            if cells[a * C + b] == ".":
                walk(a, b, n + 1)
                return

walk(r, c, 1)
for i in range(R):
    print(" ".join(cells[i * C:i * C + C]))
