from collections import Counter

rows, cols, row, col = map(int, input().split())
area = rows * cols
bits = {1 << i: divmod(i, cols) for i in range(area)}
hops = {a: [b for b, (y, x) in bits.items() if abs((y - r) * (x - c)) == 2]
        for a, (r, c) in bits.items()}
home = 1 << (row * cols + col)
halves = Counter({(home, home): 1})
for _ in range(area // 2):
    shorter, halves = halves, Counter()
    for (tip, used), n in shorter.items():
        for to in hops[tip]:
            if not used & to:
                halves[to, used | to] += n
# A loop is two halves that share only their ends.
full = 2 ** area - 1
print(sum(n * halves[tip, full ^ used | home | tip] for (tip, used), n in halves.items()))
