from itertools import count, islice

rows, cols, row, col = map(int, input().split())
primes = (n for n in count(2) if all(n % d for d in range(2, n)))
where = {p: divmod(i, cols) for i, p in enumerate(islice(primes, rows * cols))}
hops = {p: [q for q, (y, x) in where.items() if abs((y - r) * (x - c)) == 2]
        for p, (r, c) in where.items()}


def tours(p, product):
    return int(product == 1) or sum(tours(q, product // q) for q in hops[p] if product % q == 0)


whole = 1
for p in where:
    whole *= p
first = list(where)[row * cols + col]
print(tours(first, whole // first))
