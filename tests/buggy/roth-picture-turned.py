import math


def roth_walk(row_count, column_count, starting_square):
    """Returns the squares in the order that the knight visits them."""
    journey = []
    centre = ((row_count - 1) / 2, (column_count - 1) / 2)

    def destinations(square):
        answer = []
        for down in [-2, -1, 1, 2]:
            for across in [-2, -1, 1, 2]:
                if abs(down) + abs(across) == 3:
                    target = (square[0] + down, square[1] + across)
                    if target[0] in range(row_count) and target[1] in range(column_count):
                        if target not in journey:
                            answer.append(target)
        return answer

    def distance_from_centre(square):
        vertical = square[0] - centre[0]
        horizontal = square[1] - centre[1]
        return math.sqrt(vertical * vertical + horizontal * horizontal)

    def move_to(square):
        journey.append(square)
        candidates = destinations(square)
        if len(candidates) == 0:
            return
        fewest = min(len(destinations(candidate)) for candidate in candidates)
        tied = [candidate for candidate in candidates if len(destinations(candidate)) == fewest]
        winner = max(tied, key=distance_from_centre)
        move_to(winner)

    move_to(starting_square)
    return journey


row_count, column_count, row, column = [int(piece) for piece in input().split()]
picture = [[0] * column_count for _ in range(row_count)]
for index, square in enumerate(roth_walk(row_count, column_count, (row, column))):
    picture[square[1]][square[0]] = index + 1
for picture_row in picture:
    print(" ".join(str(number).rjust(3) for number in picture_row))
