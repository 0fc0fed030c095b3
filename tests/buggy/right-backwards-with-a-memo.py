"""Builds the tour backwards: pick the last square, and search towards the start."""
import sys
from itertools import permutations
from typing import Dict, Set, Tuple

Cell = Tuple[int, int]
JUMPS = [p for p in permutations((-2, -1, 1, 2), 2) if sum(p) % 2]
rows, cols, r0, c0 = map(int, sys.argv[1:])
CELLS = [(r, c) for r in range(rows) for c in range(cols)]
NEAR = {(r, c): [(r + dr, c + dc) for dr, dc in JUMPS if (r + dr, c + dc) in CELLS] for r, c in CELLS}
hopeless: Set[tuple] = set()


def retreat(board: Dict[Cell, int], here: Cell, number: int) -> None:
    """Place number, number - 1, ... 2. Prints and quits the program on success."""
    if number == 1:
        if (r0, c0) in NEAR[here]:
            for r in range(rows):
                print(*(board[r, c] for c in range(cols)), sep="\t")
            sys.exit()
        return
    key = (here, frozenset(board))
    if key in hopeless or all(n in board for n in NEAR[r0, c0]):
        return
    hopeless.add(key)
    for cell in sorted(NEAR[here], key=lambda s: sum(n not in board for n in NEAR[s])):
        if cell not in board:
            board[cell] = number
            retreat(board, cell, number - 1)
            board.popitem()


for r, c in CELLS:
    # the colour changes with every jump, so only one colour can come last
    if (r, c) != (r0, c0) and (r + c + r0 + c0 + len(CELLS)) % 2:
        retreat({(r0, c0): 1, (r, c): len(CELLS)}, (r, c), len(CELLS) - 1)
print("1" if len(CELLS) == 1 else "no tour")
