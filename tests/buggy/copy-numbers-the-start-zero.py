import sys

DL = [-2, -1, 1, 2, 2, 1, -1, -2]
DC = [1, 2, 2, 1, -1, -2, -2, -1]


def libres(case, visites, lignes, colonnes):
    resultat = []
    for k in range(8):
        l, c = case[0] + DL[k], case[1] + DC[k]
        if 0 <= l < lignes and 0 <= c < colonnes and (l, c) not in visites:
            resultat.append((l, c))
    return resultat


def chercher(case, depart, visites, lignes, colonnes):
    if len(visites) == lignes * colonnes:
        if abs(case[0] - depart[0]) * abs(case[1] - depart[1]) == 2:
            return visites
        return None
    if not libres(depart, visites, lignes, colonnes):
        return None
    choix = libres(case, visites, lignes, colonnes)
    choix.sort(key=lambda s: len(libres(s, visites, lignes, colonnes)))
    for suivante in choix:
        copie = dict(visites)
        copie[suivante] = len(visites) + 1
        tour = chercher(suivante, depart, copie, lignes, colonnes)
        if tour:
            return tour
    return None


lignes, colonnes, l0, c0 = map(int, sys.argv[1:5])
tour = chercher((l0, c0), (l0, c0), {(l0, c0): 0}, lignes, colonnes)
if tour is None:
    print("no tour")
else:
    print("+" + "---" * colonnes + "-+")
    for l in range(lignes):
        print("|" + "".join("%3d" % tour[l, c] for c in range(colonnes)) + " |")
    print("+" + "---" * colonnes + "-+")
