H, W, sy, sx = map(int, input().split())

moves = []
for dx in range(-2, 3):
    for dy in range(-2, 3):
        if abs(dx) + abs(dy) == 3:
            moves.append((dx, dy))

board = {}
board[(sx, sy)] = 1
count = 0

def explore(x, y):
    if len(board) == W * H:
        count += 1  # noqa: F823, F841
        return
    for dx, dy in moves:
        nx = x + dx
        ny = y + dy
        if 0 <= nx < W and 0 <= ny < H and (nx, ny) not in board:
            board[(nx, ny)] = len(board) + 1
            explore(nx, ny)
            del board[(nx, ny)]

explore(sx, sy)
print(count)
