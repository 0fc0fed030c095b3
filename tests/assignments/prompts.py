from search import solve

x = int(input("Column, from 1 at the left: "))
y = int(input("Row, from 1 at the bottom: "))
board = [[0] * 5 for _ in range(5)]
print()
print(*(board if solve(board, 5 - y, x - 1, 1) else ["no tour"]), sep="\n")
