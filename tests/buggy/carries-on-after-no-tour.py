def moves_from(square, seen, rows, cols):
    result = []
    for dr in (-2, -1, 1, 2):
        for dc in (-2, -1, 1, 2):
            if abs(dr) != abs(dc):
                to = (square[0] + dr, square[1] + dc)
                if 0 <= to[0] < rows and 0 <= to[1] < cols and to not in seen:
                    result.append(to)
    return result

def backtrack(square, seen, rows, cols):
    seen[square] = len(seen) + 1
    if len(seen) == rows * cols:
        return seen
    for to in moves_from(square, seen, rows, cols):
        answer = backtrack(to, seen, rows, cols)
        if answer is not None:
            return answer
    del seen[square]
    return None

def main():
    rows, cols, r, c = map(int, input().split())
    answer = backtrack((r, c), {}, rows, cols)
    if answer is None:
        print("no tour")
    for i in range(rows):
        print(*[answer[(i, j)] for j in range(cols)])

main()
