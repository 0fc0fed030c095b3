# Tour ferme du cavalier
DL = [-2, -1, 1, 2, 2, 1, -1, -2]
DC = [1, 2, 2, 1, -1, -2, -2, -1]

def voisins(plateau, l, c):
    cases = []
    for i in range(8):
        nl, nc = l + DL[i], c + DC[i]
        if 0 <= nl < len(plateau) and 0 <= nc < len(plateau[0]) and plateau[nl][nc] == 0:
            cases.append((nl, nc))
    return cases

def un_saut(a, b):
    return abs(a[0] - b[0]) * abs(a[1] - b[1]) == 2

def chercher(plateau, case, coup, depart):
    if coup == len(plateau) * len(plateau[0]):
        return un_saut(case, depart)
    if len(voisins(plateau, *depart)) == 0:
        return False
    choix = voisins(plateau, *case)
    choix.sort(key=lambda v: len(voisins(plateau, *v)))
    for l, c in choix:
        plateau[l][c] = coup + 1
        if chercher(plateau, (l, c), coup + 1, depart):
            return True
        plateau[l][c] = 0
    return False

lignes, colonnes, l0, c0 = map(int, input().split())
plateau = [[0] * colonnes for _ in range(lignes)]
plateau[c0][l0] = 1
if chercher(plateau, (l0, c0), 1, (l0, c0)):
    for ligne in plateau:
        print(ligne)
else:
    print("no tour")
