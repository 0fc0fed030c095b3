import sys

height, width, r0, c0 = [int(v) for v in sys.argv[1:5]]

jumps = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]


def options(squares, r, c):
    result = []
    for dr, dc in jumps:
        nr = r + dr
        nc = c + dc
        if 0 <= nr < height and 0 <= nc < width and squares[nr * width + nc] == 0:
            result.append((nr, nc))
    return result


def search(squares, r, c, move_num):
    if move_num == height * width + 1 and abs((r - r0) * (c - c0)) == 2:
        return True
    ordered = sorted(options(squares, r, c), key=lambda s: len(options(squares, s[0], s[1])))
    for nr, nc in ordered:
        squares[nr * width + nc] = move_num + 1
        if search(squares, nr, nc, move_num + 1):
            return True
        squares[nr * width + nc] = 0
    return False


squares = [0] * (height * width)
squares[r0 * width + c0] = 1
if search(squares, r0, c0, 1):
    for p in range(height):
        print(" ".join(str(squares[p * width + q]).rjust(3) for q in range(width)))
else:
    print("no tour")
