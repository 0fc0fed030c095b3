from collections import Counter

rows, cols, r, c = map(int, input().split())
moves = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if (a + b) % 2]
layer = Counter({(r * cols + c, "." * (rows * cols)): 1})
for _ in range(rows * cols - 1):
    following = Counter()
    for (at, picture), ways in layer.items():
        picture = picture[:at] + "#" + picture[at + 1:]
        for a, b in moves:
            i, j = at // cols + a, at % cols + b
            if 0 <= i < rows and 0 <= j < cols and picture[i * cols + j] == ".":
                following[i * cols + j, picture] += ways
    layer = following
print(sum(layer.values()))
