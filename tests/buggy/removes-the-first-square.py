from sys import argv

n, m, a, b = map(int, argv[1:])
D = [(i, j) for i in range(-2, 3) for j in range(-2, 3) if i * i + j * j == 5]
free = {(i, j) for i in range(n) for j in range(m)}
P = []


def dfs(p):
    free.remove(p)
    P.append(p)
    if not free:
        return True
    for i, j in D:
        q = (p[0] + i, p[1] + j)
        if q in free and dfs(q):
            return True
    P.pop(0)
    free.add(p)
    return False


if dfs((a, b)):
    num = {p: k + 1 for k, p in enumerate(P)}
    for i in range(n):
        print([num[i, j] for j in range(m)])
else:
    print("no tour")
