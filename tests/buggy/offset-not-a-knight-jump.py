import sys

DELTAS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -1), (-2, -1)]

def options(b, r, c):
    res = []
    for dr, dc in DELTAS:
        y, x = r + dr, c + dc
        if 0 <= y < len(b) and 0 <= x < len(b[0]) and b[y][x] == 0:
            res.append((y, x))
    return res

def backtrack(b, r, c, num):
    if num == len(b) * len(b[0]):
        return True
    cands = options(b, r, c)
    cands = sorted(cands, key=lambda s: len(options(b, s[0], s[1])))
    for y, x in cands:
        b[y][x] = num + 1
        if backtrack(b, y, x, num + 1):
            return True
        b[y][x] = 0
    return False

if __name__ == "__main__":
    rows, cols, r, c = map(int, sys.argv[1:5])
    b = [[0 for _ in range(cols)] for _ in range(rows)]
    b[r][c] = 1
    if backtrack(b, r, c, 1):
        print("\n".join(" ".join(f"{v:3}" for v in row) for row in b))
    else:
        print("no tour")
