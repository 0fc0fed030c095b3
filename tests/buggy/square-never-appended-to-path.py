import sys

num_rows, num_cols, r0, c0 = [int(v) for v in sys.argv[1:5]]

MOVES = [(p, q) for p in range(-2, 3) for q in range(-2, 3) if abs(p * q) == 2]
route = []


def backtrack(i, j, step):
    if step == num_rows * num_cols:
        return 1
    count = 0
    for dr, dc in MOVES:
        ni = i + dr
        nj = j + dc
        if 0 <= ni < num_rows and 0 <= nj < num_cols and (ni, nj) not in route:
            count += backtrack(ni, nj, step + 1)
            route.pop()
    return count


route.append((r0, c0))
answer = backtrack(r0, c0, 1)
print(answer)
