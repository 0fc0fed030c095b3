rows, cols, row, col = map(int, input().split())
lit = {(r, c): False for r in range(rows) for c in range(cols)}
beside = {a: [b for b in lit if abs((a[0] - b[0]) * (a[1] - b[1])) == 2] for a in lit}
# A square is taken off the agenda twice: once to light it, once to put it out.
agenda = [(row, col)]
dark = len(lit)
tally = 0
while agenda:
    square = agenda.pop()
    lit[square] ^= True
    dark += -1 if lit[square] else 1
    if lit[square]:
        tally += dark == 0
        agenda += [square] + [b for b in beside[square] if not lit[b]]
print(tally)
