import sys

W, H, top, left = map(int, sys.argv[1:])
nodes = [(p, q) for p in range(H) for q in range(W)]
edges = {}
for one in nodes:
    edges[one] = []
    for two in nodes:
        gap = sorted([abs(one[0] - two[0]), abs(one[1] - two[1])])
        if gap == [1, 2]:
            edges[one].append(two)

label = dict.fromkeys(nodes, 0)
counter = 1
solved = False


def walk(node):
    global counter, solved
    if counter == len(nodes):
        solved = True
        return
    for other in edges[node]:
        if label[other]:
            continue
        counter += 1
        label[other] = counter
        walk(other)
        if solved:
            return
        label[other] = 0
        counter -= 1


label[top, left] = 1
walk((top, left))
if not solved:
    print("no tour")
else:
    for p in range(H):
        print(*(label[p, q] for q in range(W)), sep=" ")
