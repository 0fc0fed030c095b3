STEPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def explore(pos, path, visited, rows, cols):
    path.append(pos)
    visited.add(pos)
    if len(visited) == rows * cols:
        return
    for step in STEPS:
        nxt = (pos[0] + step[0], pos[1] + step[1])
        if not (0 <= nxt[0] < rows and 0 <= nxt[1] < cols):
            continue
        if nxt in visited:
            continue
        if explore(nxt, path, visited, rows, cols):
            return True
    visited.remove(pos)
    path.pop()
    return False


def main():
    rows, cols, row, col = map(int, input().split())
    path = []
    if not explore((row, col), path, set(), rows, cols):
        print("no tour")
        return
    grid = [[0] * cols for _ in range(rows)]
    for number, (r, c) in enumerate(path, 1):
        grid[r][c] = number
    for line in grid:
        print(*line)


main()
