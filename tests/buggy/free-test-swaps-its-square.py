import sys

def isSafe(i, j, mat):
    return i >= 0 and j >= 0 and i < len(mat) and j < len(mat[0]) and mat[i][j] == -1

def solveUtil(mat, i, j, pos, moveI, moveJ):
    if pos == len(mat) * len(mat[0]):
        return True
    for k in range(8):
        nextI = i + moveI[k]
        nextJ = j + moveJ[k]
        if isSafe(nextJ, nextI, mat):
            mat[nextI][nextJ] = pos
            if solveUtil(mat, nextI, nextJ, pos + 1, moveI, moveJ):
                return True
            mat[nextI][nextJ] = -1
    return False

def solve(n, m, i, j):
    mat = [[-1 for b in range(m)] for a in range(n)]
    moveI = [2, 1, -1, -2, -2, -1, 1, 2]
    moveJ = [1, 2, 2, 1, -1, -2, -2, -1]
    mat[i][j] = 0
    if not solveUtil(mat, i, j, 1, moveI, moveJ):
        print("no tour")
    else:
        for a in range(n):
            print(" ".join([str(e) for e in mat[a]]))

solve(int(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]))
