# counting tours with a loop and two lists
import sys

a, b, p, q = map(int, sys.argv[1:5])
dirs = ((2, 1), (2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2), (-2, 1), (-2, -1))
taken = set()

def open_squares(cell):
    lst = []
    for d in dirs:
        new = (cell[0] + d[0], cell[1] + d[1])
        if 0 <= new[0] < a and 0 <= new[1] < b and new not in taken:
            lst.append(new)
    return lst

ans = 0
path = []
pending = [[(p, q)]]
while pending:
    if pending[-1]:
        cell = pending[-1].pop()
        if len(path) == a * b:
            ans += 1
        path.append(cell)
        taken.add(cell)
        pending.append(open_squares(cell))
    else:
        pending.pop()
        if path:
            taken.remove(path.pop())
print(ans)
