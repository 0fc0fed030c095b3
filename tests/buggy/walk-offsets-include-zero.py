import sys

def free_from(board, i, j):
    spots = []
    for di in range(-2, 3):
        reach = 3 - abs(di)
        for dj in (-reach, reach):
            if i + di in range(len(board)) and j + dj in range(len(board[0])):
                if board[i + di][j + dj] == -1:
                    spots.append((i + di, j + dj))
    return spots

def advance(board, i, j, t):
    board[i][j] = t
    ranked = []
    for p, q in free_from(board, i, j):
        ranked.append((len(free_from(board, p, q)), p, q))
    if len(ranked) == 0:
        return
    ranked.sort()
    _, p, q = ranked[0]
    advance(board, p, q, t + 1)

inp = [int(z) for z in sys.argv[1:]]
chess = [[-1] * inp[1] for z in range(inp[0])]
advance(chess, inp[2], inp[3], 0)
for rank in chess:
    print(' '.join('%3d' % z for z in rank))
