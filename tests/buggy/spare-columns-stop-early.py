import sys


class Stable:
    def __init__(self, lines, posts):
        self.pitch = posts + 2   # two ghost columns stop jumps wrapping round
        self.vacant = {i * self.pitch + j for i in range(lines) for j in range(posts)}
        p = self.pitch
        self.strides = [s * d for d in (p - 2, p + 2, 2 * p - 1, 2 * p + 1) for s in (1, -1)]
        self.ink = {}

    def gallop(self, code):
        if len(self.vacant) == 1:
            return True
        for stride in self.strides:
            if code + stride in self.vacant:
                self.vacant ^= {code + stride}
                # old ink is never wiped: the winning tour writes over all of it
                self.ink[code + stride] = self.ink[code] + 1
                if self.gallop(code + stride):
                    return True
                self.vacant ^= {code + stride}


lines, posts, line, post = (int(z) for z in sys.argv[1:])
horse = Stable(lines, posts)
gate = line * horse.pitch + post
horse.vacant.remove(gate)
horse.ink[gate] = 1
if horse.gallop(gate):
    for i in range(lines):
        print(*[str(horse.ink[i * horse.pitch + j]).rjust(2) for j in range(posts)])
else:
    print("no tour")
