def neighbours(square):
    r, c = square
    result = []
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b) and 0 <= r + a < n and 0 <= c + b < m:
                result.append((r + a, c + b))
    return result


def visit(square):
    when[square] = len(when) + 1
    if len(when) == n * m:
        return True
    for other in neighbours(square):
        if other in when:
            continue
        if visit(other):
            return True
    return False


n, m, first_row, first_col = map(int, input().split())
when = {}
if visit((first_row, first_col)):
    for i in range(n):
        print(*[when.get((i, j), 0) for j in range(m)])
else:
    print("no tour")
