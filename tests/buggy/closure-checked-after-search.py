from dataclasses import dataclass, field


@dataclass
class Search:
    links: dict
    trail: list = field(default_factory=list)

    def open_links(self, cell):
        return [other for other in self.links[cell] if other not in self.trail]

    def run(self, cell):
        self.trail.append(cell)
        if len(self.trail) == len(self.links):
            return True
        for other in sorted(self.open_links(cell), key=lambda o: len(self.open_links(o))):
            if self.run(other):
                return True
        self.trail.pop()
        return False

    def is_closed(self):
        return self.trail[0] in self.links[self.trail[-1]]


h, w, y, x = map(int, input().split())
cells = [divmod(k, w) for k in range(h * w)]
search = Search({p: [q for q in cells if {abs(p[0] - q[0]), abs(p[1] - q[1])} == {1, 2}]
                 for p in cells})
if search.run((y, x)) and search.is_closed():
    for r in range(h):
        print(*(search.trail.index((r, c)) + 1 for c in range(w)))
else:
    print("no tour")
