import sys
from typing import Dict, Iterator, Tuple

Pos = Tuple[int, int]
JUMPS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if a * a + b * b == 5]


class Tours:
    def __init__(self, rows: int, cols: int) -> None:
        self.total = rows * cols
        self.free: Dict[Pos, bool] = {(r, c): True for r in range(rows) for c in range(cols)}

    def endings(self, pos: Pos, length: int) -> Iterator[Pos]:
        """Yield the last square of each tour."""
        if length == self.total:
            yield pos
            return
        self.free[pos] = False
        for dr, dc in JUMPS:
            nxt = (pos[0] + dr, pos[1] + dc)
            if self.free.get(nxt, False):
                yield from self.endings(nxt, length + 1)
        self.free[pos] = True

    def count(self, start: Pos) -> int:
        return len(list(self.endings(start, 1)))


if __name__ == "__main__":
    rows, cols, row, col = map(int, sys.argv[1:5])
    print(Tours(rows, cols).count((col, row)))
