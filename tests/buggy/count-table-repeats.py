import sys

wiersze, kolumny, w0, k0 = map(int, sys.argv[1:])
DW = [1, 1, -1, -1, 2, 2, -2, -2]
DK = [2, -2, 2, -2, 1, -1, 1, 1]

sasiedzi = {}
for w in range(wiersze):
    for k in range(kolumny):
        lista = []
        for i in range(8):
            if w + DW[i] in range(wiersze) and k + DK[i] in range(kolumny):
                lista.append((w + DW[i], k + DK[i]))
        sasiedzi[w, k] = lista

zajete = dict.fromkeys(sasiedzi, False)


def licz(pole, krok):
    if krok == len(sasiedzi):
        return 1
    zajete[pole] = True
    suma = 0
    for nastepne in sasiedzi[pole]:
        if not zajete[nastepne]:
            suma += licz(nastepne, krok + 1)
    zajete[pole] = False
    return suma


print(licz((w0, k0), 1))
