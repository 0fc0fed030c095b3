from sys import argv

R, C, r0, c0 = map(int, argv[1:5])
steps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
path = [[r0, c0]]

def tour(r, c, depth):
    if depth == R * C:
        return True
    for s in steps:
        new = (r + s[0], c + s[1])
        if 0 <= new[0] < R and 0 <= new[1] < C and new not in path:
            path.append(new)
            if tour(new[0], new[1], depth + 1):
                return True
            path.pop()
    return False

if tour(r0, c0, 1):
    for r in range(R):
        print(*[path.index((r, c)) + 1 for c in range(C)])
else:
    print("no tour")
