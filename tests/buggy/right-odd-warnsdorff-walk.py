import sys


# Warnsdorff by demolition: a visited square is cut out of the web.
class Node:
    def __init__(self):
        self.friends = []
        self.ticket = 0

    def __lt__(self, other):
        return len(self.friends) < len(other.friends)

    def __call__(self, ticket):
        self.ticket = ticket
        for friend in self.friends:
            friend.friends.remove(self)
        return min(reversed(self.friends), default=None)


down, across, i0, j0 = map(int, sys.argv[1:])
web = [[Node() for j in range(across)] for i in range(down)]
for i in range(down):
    for j in range(across):
        for k, l in ((i - 1, j - 2), (i - 1, j + 2), (i - 2, j - 1), (i - 2, j + 1)):
            if k >= 0 and 0 <= l < across:
                web[i][j].friends.append(web[k][l])
                web[k][l].friends.append(web[i][j])

node, clock = web[i0][j0], 0
while node := node(clock := clock + 1):
    pass
for strand in web:
    print(*(n.ticket for n in strand))
