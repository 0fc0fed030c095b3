from collections import Counter

R, C, r, c = map(int, input().split())
N = R * C
adj = [[j for j in range(N) if abs((i // C - j // C) * (i % C - j % C)) == 2] for i in range(N)]
layer = Counter({(r * C + c, 1 << (r * C + c)): 1})
for _ in range(N - 1):
    after = Counter()
    for (i, mask), ways in layer.items():
        for j in adj[i]:
            if not mask >> j & 1:
                after[j, mask | 1 << j] += ways
    layer = after
print(sum(layer.values()))
