import sys

# Every square has one price, and the knight goes to the cheapest.
# A way on costs more than any distance can take off.
Y, X, y, x = map(int, sys.argv[1:])
TOLL = Y * Y + X * X + 1
ring = lambda y, x: [(y + p, x + q) for p in range(-2, 3) for q in range(-2, 3)
                     if p * p + q * q == 5 and 0 <= y + p < Y and 0 <= x + q < X]
price = {(i, j): TOLL * len(ring(i, j)) - (2 * i - Y + 1) ** 2 - (2 * j - X + 1) ** 2
         for i in range(Y) for j in range(X)}
receipt = [[0] * X for _ in range(Y)]

shelf = [(y, x)]
while shelf:
    y, x = min(shelf, key=price.get)
    del price[y, x]
    receipt[y][x] = Y * X - len(price)
    shelf = list(filter(price.__contains__, ring(y, x)))
    for item in shelf:
        price[item] -= TOLL

for entry in receipt:
    print(("{:4}" * X).format(*entry))
