import sys

J = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]


class S:
    def __init__(self, n, m, s):
        self.n, self.m = n, m
        self.p = [s]

    def nb(self, q):
        l = [(q[0] + a, q[1] + b) for a, b in J]
        return [(r, c) for r, c in l if 0 <= r < self.n and 0 <= c < self.m and (r, c) not in self.p]

    def opts(self):
        # best guess goes last, ready for pop()
        return sorted(self.nb(self.p[-1]), key=lambda q: -len(self.nb(q)))

    def run(self):
        ends = self.nb(self.p[0])
        st = [self.opts()]
        while st:
            if not st[-1]:
                st.pop()
                continue
            q = st[-1].pop()
            self.p.append(q)
            if len(self.p) == self.n * self.m and q in ends:
                return self.p
            if all(e in self.p for e in ends):
                self.p.pop()
            else:
                st.append(self.opts())
        return None


n, m, r, c = map(int, sys.argv[1:])
t = S(n, m, (r, c)).run()
print(t if t else "no tour")
