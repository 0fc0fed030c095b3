KNIGHT = {
    "up-left": (-2, -1),
    "up-right": (-2, 1),
    "right-up": (-1, 2),
    "right-down": (1, 2),
    "down-right": (2, 1),
    "down-left": (2, -1),
    "left-down": (1, -2),
    "left-up": (-1, 2),
}


def how_many(where, remaining):
    if len(remaining) == 0:
        return 1
    answer = 0
    for v, h in KNIGHT.values():
        there = (where[0] + v, where[1] + h)
        if there in remaining:
            remaining.remove(there)
            answer = answer + how_many(there, remaining)
            remaining.add(there)
    return answer


tall, wide, row, column = map(int, input().split())
squares = set((i, j) for i in range(tall) for j in range(wide))
squares.remove((row, column))
print(how_many((row, column), squares))
