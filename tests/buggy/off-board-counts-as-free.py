import sys

rows, cols, r, c = [int(x) for x in sys.argv[1:]]
board = {(i, j): 0 for i in range(rows) for j in range(cols)}

def legal(pos):
    i, j = pos
    around = [(i - 2, j - 1), (i - 2, j + 1), (i - 1, j - 2), (i - 1, j + 2),
              (i + 1, j - 2), (i + 1, j + 2), (i + 2, j - 1), (i + 2, j + 1)]
    return [p for p in around if board.get(p, 0) == 0]

path = [(r, c)]
board[r, c] = 1
untried = [legal((r, c))]
while path and len(path) != len(board):
    if untried[-1]:
        pos = untried[-1].pop(0)
        path.append(pos)
        board[pos] = len(path)
        untried.append(legal(pos))
    else:
        untried.pop()
        last = path.pop()
        board[last] = 0

if not path:
    print("no tour")
else:
    for i in range(rows):
        print(*[board[i, j] for j in range(cols)])
