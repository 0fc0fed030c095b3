import sys


def how_many(depth, span, source):
    been = {source}

    def exits(node):
        north, east = node
        out = []
        for long in (2, -2):
            for short in (1, -1):
                out += [(north + long, east + short), (north + short, east + long)]
        return [e for e in out if 0 <= e[0] < depth and 0 <= e[1] < span and e not in been]

    hits = 0
    frames = [(source, exits(source))]
    while frames:
        node, pending = frames[-1]
        if pending:
            child = pending.pop()
            been.add(node)
            frames.append((child, exits(child)))
        else:
            if len(been) == depth * span:
                hits += 1
            been.remove(node)
            frames.pop()
    return hits


_, d, s, n, e = sys.argv
print(how_many(int(d), int(s), (int(n), int(e))))
