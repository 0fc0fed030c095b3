import sys


def giro(righe, colonne, partenza):
    salti = [(a * p, b * q) for a, b in ((1, 2), (2, 1)) for p in (1, -1) for q in (1, -1)]

    def vicini(casella):
        tutti = [(casella[0] + a, casella[1] + b) for a, b in salti]
        return [(r, c) for r, c in tutti if 0 <= r < righe and 0 <= c < colonne]

    percorso = []
    pila = [(partenza, 0)]
    while pila:
        casella, livello = pila.pop()
        del percorso[livello + 1:]
        percorso.append(casella)
        if len(percorso) == righe * colonne:
            return percorso
        for prossima in vicini(casella):
            if prossima not in percorso:
                pila.append((prossima, livello + 1))
    return []


righe, colonne, r, c = (int(v) for v in sys.argv[1:])
percorso = giro(righe, colonne, (r, c))
if percorso:
    for r in range(righe):
        print(" ".join(str(percorso.index((r, c)) + 1) for c in range(colonne)))
else:
    print("no tour")
