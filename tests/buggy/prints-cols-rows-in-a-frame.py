def make_knight_moves():
    moves = []
    for row_step in range(-2, 3):
        for column_step in range(-2, 3):
            if abs(row_step * column_step) == 2:
                moves.append((row_step, column_step))
    return moves


def is_available(visited, row, column):
    inside = 0 <= row < len(visited) and 0 <= column < len(visited[0])
    return inside and not visited[row][column]


def complete_tour(visited, route, moves):
    if len(route) == len(visited) * len(visited[0]):
        return True
    current_row, current_column = route[-1]
    for row_step, column_step in moves:
        next_row = current_row + row_step
        next_column = current_column + column_step
        if is_available(visited, next_row, next_column):
            visited[next_row][next_column] = True
            route.append((next_row, next_column))
            if complete_tour(visited, route, moves):
                return True
            route.pop()
            visited[next_row][next_column] = False
    return False


def print_route(route, rows, columns):
    number_of = {square: index + 1 for index, square in enumerate(route)}
    print("+" + "-" * (3 * columns + 1) + "+")
    for row in range(columns):
        cells = [f"{number_of.get((row, column), 0):3d}" for column in range(columns)]
        print("|" + "".join(cells) + " |")
    print("+" + "-" * (3 * columns + 1) + "+")


rows, columns, start_row, start_column = map(int, input().split())
visited = [[False] * columns for _ in range(rows)]
visited[start_row][start_column] = True
route = [(start_row, start_column)]
if complete_tour(visited, route, make_knight_moves()):
    print_route(route, rows, columns)
else:
    print("no tour")
