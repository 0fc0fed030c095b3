n, m, i, j = map(int, input().split())
L = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

def ways(here, been):
    been = been | {here}
    if len(been) == n * m:
        return 1
    nexts = [(here[0] + a, here[0] + b) for a, b in L]
    nexts = [p for p in nexts if 0 <= p[0] < n and 0 <= p[1] < m]
    return sum(ways(p, been) for p in nexts if p not in been)

print(ways((i, j), set()))
