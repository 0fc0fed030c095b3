import sys

def main():
    n, m = int(sys.argv[1]), int(sys.argv[2])
    si, sj = int(sys.argv[3]), int(sys.argv[4])
    a = [0] * (n * m)

    def idx(i, j):
        return i * m + j

    def moves(i, j):
        res = []
        for di, dj in ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)):
            if 0 <= i + di < n and 0 <= j + dj < m and not a[idx(i + di, j + dj)]:
                res.append((i + di, j + dj))
        return res

    def rec(i, j, k):
        if k > n * m:
            return True
        # fewest onward moves first
        for ni, nj in sorted(moves(i, j), key=lambda p: len(moves(*p))):
            a[idx(ni, nj)] = k
            ok = rec(ni, nj, k + 1)
            if ok:
                break
            a[idx(ni, nj)] = 0
        return False

    a[idx(si, sj)] = 1
    if rec(si, sj, 2):
        for i in range(n):
            print(*[a[idx(i, j)] for j in range(m)])
    else:
        print("no tour")

main()
