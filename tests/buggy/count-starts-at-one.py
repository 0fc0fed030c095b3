n, m, sr, sc = map(int, input().split())

moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
count = 1


class Board:
    def __init__(self):
        self.squares = [[-1] * m for _ in range(n)]

    def can_move(self, x, y):
        return 0 <= x < n and 0 <= y < m and self.squares[x][y] == -1

    def explore(self, x, y, move_num):
        global count
        if all(-1 not in line for line in self.squares):
            count += 1
            return
        for dr, dc in moves:
            nx, ny = x + dr, y + dc
            if self.can_move(nx, ny):
                self.squares[nx][ny] = move_num + 1
                self.explore(nx, ny, move_num + 1)
                self.squares[nx][ny] = -1


knight_tour = Board()
knight_tour.squares[sr][sc] = 0
knight_tour.explore(sr, sc, 0)
print(count)
