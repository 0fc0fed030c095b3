from functools import lru_cache

rows, cols, r, c = map(int, input().split())
start = (r, c)
squares = frozenset((a, b) for a in range(rows) for b in range(cols))
touch = {s: {t for t in squares if {abs(s[0] - t[0]), abs(s[1] - t[1])} == {1, 2}} for s in squares}

@lru_cache(maxsize=None)
def back_to_start(s, rest):
    if s == start:
        return 0 if rest else 1
    if any(len(touch[t] & rest) + (s in touch[t]) < 2 for t in rest if t != start):
        return 0
    return sum(back_to_start(t, rest - {t}) for t in touch[s] & rest)

ends = [s for s in squares if (sum(s) + r + c + rows * cols) % 2 == 1]
print(sum(back_to_start(s, squares - {s}) for s in ends))
