import sys


def main():
    height, width, wanted_y, wanted_x = map(int, sys.argv[1:5])
    everything = frozenset((x, y) for x in range(width) for y in range(height))
    touching = {
        (x, y): {(a, b) for a, b in everything if {abs(a - x), abs(b - y)} == {1, 2}}
        for x, y in everything
    }

    def find_necklace():
        # Any loop will do, because I can turn it round afterwards.
        clasp = (0, 0)
        pile = [((clasp,), everything - {clasp})]
        while pile:
            beads, spare = pile.pop()
            if not spare and clasp in touching[beads[-1]]:
                return beads
            if not touching[clasp] & spare:
                continue
            worst_first = sorted(touching[beads[-1]] & spare,
                                 key=lambda bead: (-len(touching[bead] & spare), bead))
            for bead in worst_first:
                pile.append((beads + (bead,), spare - {bead}))
        return None

    necklace = find_necklace()
    if necklace is None:
        print("no tour")
        return
    turn = necklace.index((wanted_x, wanted_y))
    for y in range(height):
        print(*[(turn - necklace.index((x, y))) % len(necklace) + 1 for x in range(width)])


main()
