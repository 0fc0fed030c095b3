import sys


def tel_rondes(rijen, kolommen, r0, k0):
    dr = [-2, -1, 1, 2, 2, 1, -1, -2]
    dk = [1, 2, 2, 1, -1, -2, -2, -1]
    bezet = [[False] * kolommen for _ in range(rijen)]

    def zetten(r, k):
        lijst = []
        for i in range(8):
            nr, nk = r + dr[i], k + dk[i]
            if 0 <= nr < rijen and 0 <= nk < kolommen and not bezet[nr][nk]:
                lijst.append((nr, nk))
                return lijst

    aantal = 0
    pad = []
    stapel = [[(r0, k0)]]
    while stapel:
        if stapel[-1]:
            r, k = stapel[-1].pop()
            bezet[r][k] = True
            pad.append((r, k))
            if len(pad) == rijen * kolommen:
                aantal += 1
            stapel.append(zetten(r, k))
        else:
            stapel.pop()
            if pad:
                r, k = pad.pop()
                bezet[r][k] = False
    return aantal


print("tours", tel_rondes(*map(int, sys.argv[1:5])), sep="\t")
