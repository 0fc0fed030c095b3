JUMPS = [1 + 2j, 2 + 1j, 2 - 1j, 1 - 2j, -1 - 2j, -2 - 1j, -2 + 1j, -1 + 2j]


def finishes(here, remaining):
    if len(remaining) == 0:
        return 0
    landings = [here + jump for jump in JUMPS]
    landings = [z for z in landings if z in remaining]
    return sum(finishes(z, remaining - {z}) for z in landings)


rows, cols, row, col = map(int, input().split())
everything = {complex(r, c) for r in range(rows) for c in range(cols)}
start = complex(row, col)
print(finishes(start, everything - {start}))
