# The whole board, walls and all, is one big number. A 1 bit is an empty square.
from functools import lru_cache

height, width, start_y, start_x = (int(word) for word in input().split())
stride = width + 2


def bit_for(x, y):
    return 1 << ((y + 3) * stride + x)


empty_board = 0
for y in range(height):
    for x in range(width):
        empty_board |= bit_for(x, y)

shifts = [stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1]


@lru_cache(maxsize=None)
def ways_to_finish(knight, empty_squares):
    if empty_squares == 0:
        return 1
    ways = 0
    for shift in shifts:
        for landing in (knight << shift, knight >> shift):
            if landing & empty_squares:
                ways += ways_to_finish(landing, empty_squares ^ landing)
    return ways


first = bit_for(start_x, start_y)
print(ways_to_finish(first, empty_board ^ first))
