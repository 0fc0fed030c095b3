# I use an exception to get out of the recursion, and print (column, row) like x and y
class Found(Exception):
    pass


class State:
    def __init__(self, seen, path):
        self.seen, self.path = seen, path

    def after(self, r, c):
        seen = list(self.seen)
        seen[r] = seen[r][:c] + (True,) + seen[r][c + 1:]
        return State(seen, self.path + ((c, r),))

    def grow(self):
        if all(map(all, self.seen)):
            raise Found(self.path)
        c, r = self.path[-1]
        for dr, dc in ((2, -1), (-1, 2), (-2, -1), (1, 2), (-1, -2), (2, 1), (1, -2), (-2, 1)):
            if R > r + dr > -1 < c + dc < C and not self.seen[r + dr][c + dc]:
                self.after(r + dr, c + dc).grow()


R, C, r, c = map(int, input().split())
try:
    State([(False,) * C] * R, ()).after(r, c).grow()
    print("no tour")
except Found as e:
    print(", ".join("(%d, %d)" % sq for sq in e.args[0]))
