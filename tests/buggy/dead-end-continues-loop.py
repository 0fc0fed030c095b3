rows, cols, r0, c0 = map(int, input().split())

moves = [(p, q) for p in range(-2, 3) for q in range(-2, 3) if abs(p * q) == 2]


def walk(squares, x, y):
    move_num = 1
    squares[(x, y)] = move_num
    while True:
        best = None
        for dr, dc in moves:
            nx, ny = x + dr, y + dc
            if 0 <= nx < rows and 0 <= ny < cols and (nx, ny) not in squares:
                best = (nx, ny)
                break
        if best is None:
            continue
        x, y = best
        move_num += 1
        squares[(x, y)] = move_num


squares = {}
walk(squares, r0, c0)
for p in range(rows):
    print([squares.get((p, q), 0) for q in range(cols)])
