# Recorrido del caballo
import sys

SALTO_F = [-2, -1, 1, 2, 2, 1, -1, -2]
SALTO_C = [1, 2, 2, 1, -1, -2, -2, -1]


def es_libre(tablero, f, c):
    if f < 0 or f >= len(tablero):
        return False
    if c < 0 or c >= len(tablero[0]):
        return False
    return tablero[f][c] is None


def resolver(tablero, f, c, paso):
    tablero[f][c] = paso
    if paso == len(tablero) * len(tablero):
        return True
    for i in range(8):
        nf = f + SALTO_F[i]
        nc = c + SALTO_C[i]
        if es_libre(tablero, nf, nc):
            if resolver(tablero, nf, nc, paso + 1):
                return True
    tablero[f][c] = None
    return False


filas, columnas, f0, c0 = [int(s) for s in sys.stdin.read().split()]
tablero = [[None] * columnas for _ in range(filas)]
if resolver(tablero, f0, c0, 1):
    for fila in tablero:
        print(fila)
else:
    print("no tour")
