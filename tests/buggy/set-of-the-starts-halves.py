def tour(n, m, s):
    J = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

    def go(p, seen):
        if len(p) == n * m:
            return p
        r, c = p[-1]
        for a, b in J:
            q = (r + a, c + b)
            if 0 <= q[0] < n and 0 <= q[1] < m and q not in seen:
                res = go(p + [q], seen | {q})
                if res:
                    return res
        return None

    return go([s], set(s))

n, m, r, c = map(int, input().split())
t = tour(n, m, (r, c))
print(t if t else "no tour")
