import sys


class Contador:
    PULOS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

    def __init__(self, linhas, colunas):
        self.linhas = linhas
        self.colunas = colunas
        self.visitadas = {}
        self.caminho = []
        self.total = 0

    def explorar(self, l, c):
        self.visitadas.add((l, c))
        self.caminho.append((l, c))
        if len(self.caminho) == self.linhas * self.colunas:
            self.total += 1
        else:
            for dl, dc in self.PULOS:
                nl, nc = l + dl, c + dc
                if 0 <= nl < self.linhas and 0 <= nc < self.colunas:
                    if (nl, nc) not in self.visitadas:
                        self.explorar(nl, nc)
        self.visitadas.discard(self.caminho.pop())


dados = [int(x) for x in sys.stdin.read().split()]
contador = Contador(dados[0], dados[1])
contador.explorar(dados[2], dados[3])
print("%6d" % contador.total)
