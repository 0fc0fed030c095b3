rows, cols, r, c = map(int, input().split())
unvisited = {(i, j) for i in range(rows) for j in range(cols)}

def is_knight_move(a, b):
    return abs(a[0] - b[0]) * abs(a[1] - b[1]) == 2

links = {a: [b for b in sorted(unvisited) if is_knight_move(a, b)] for a in unvisited}

def finish(here, left):
    if not left:
        return [here]
    for there in links[here]:
        if there in left:
            rest = finish(there, left - {there})
            if rest:
                return [here] + rest
    return None

tour = finish((r, c), unvisited)
if tour:
    number = {sq: n + 1 for n, sq in enumerate(tour)}
    for i in range(rows):
        print(*(number[i, j] for j in range(cols)))
else:
    print("no tour")
