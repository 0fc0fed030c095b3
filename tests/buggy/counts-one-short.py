def main():
    n, m, sr, sc = map(int, input().split())
    size = n * m
    adj = [[] for _ in range(size)]
    for i in range(size):
        for j in range(size):
            dr = abs(i // m - j // m)
            dc = abs(i % m - j % m)
            if (dr == 1 and dc == 2) or (dr == 2 and dc == 1):
                adj[i].append(j)
    free = [True] * size

    def rec(i, placed):
        if placed == size - 1:
            return 1
        free[i] = False
        result = sum(rec(j, placed + 1) for j in adj[i] if free[j])
        free[i] = True
        return result

    print(rec(sr * m + sc, 1))

main()
