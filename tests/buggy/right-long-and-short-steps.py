import sys


def langkah(baris, kolom, b, k):
    for panjang in (2, -2):
        for pendek in (1, -1):
            for x, y in ((b + panjang, k + pendek), (b + pendek, k + panjang)):
                if x % baris == x and y % kolom == y:
                    yield x, y


def cari(baris, kolom, papan, kotak):
    # a dict keeps its order, so the board is also the route
    papan = dict(papan)
    papan[kotak] = True
    if len(papan) == baris * kolom:
        return papan
    cabang = (cari(baris, kolom, papan, t) for t in langkah(baris, kolom, *kotak) if t not in papan)
    return next(filter(None, cabang), None)


baris, kolom, b, k = map(int, sys.argv[1:])
hasil = cari(baris, kolom, {}, (b, k))
print("\n".join("({}, {})".format(*t) for t in hasil) if hasil else "no tour")
