import sys

SAUTS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) + abs(b) == 3]


def chercher(lignes, colonnes, depart):
    plateau = [0] * (lignes * colonnes)
    plateau[depart] = 1
    pile = [[depart, 0]]  # square, next jump to try
    while pile and len(pile) < len(plateau):
        case, essai = pile[-1]
        if essai == len(SAUTS):
            plateau[case] = 0
            pile.pop()
            continue
        pile[-1][1] = essai
        l = case // colonnes + SAUTS[essai][0]
        c = case % colonnes + SAUTS[essai][1]
        if 0 <= l < lignes and 0 <= c < colonnes:
            suivante = l * colonnes + c
            if plateau[suivante] == 0:
                pile.append([suivante, 0])
                plateau[suivante] = len(pile)
    return plateau if pile else None


def afficher(plateau, colonnes):
    trait = "+" + "---+" * colonnes
    print(trait)
    for i in range(0, len(plateau), colonnes):
        print("|" + "|".join("{:3}".format(n) for n in plateau[i:i + colonnes]) + "|")
        print(trait)


def main():
    lignes, colonnes, l, c = map(int, sys.stdin.read().split())
    plateau = chercher(lignes, colonnes, l * colonnes + c)
    if plateau:
        afficher(plateau, colonnes)
    else:
        print("no tour")


main()
