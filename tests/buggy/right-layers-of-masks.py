import sys
from collections import Counter


def spread(lanes, posts):
    masks = {}
    for lane in range(lanes):
        for post in range(posts):
            masks[1 << lane * posts + post] = sum(
                1 << a * posts + b
                for a in range(lanes) for b in range(posts)
                if {abs(a - lane), abs(b - post)} == {1, 2})
    return masks


def grow(layer, masks, to_go):
    # all the part-tours of one length at once, merged when they look alike
    if to_go == 0:
        return sum(layer.values())
    longer = Counter()
    for (head, body), copies in layer.items():
        room = masks[head] & ~body
        while room:
            low = room & -room
            longer[low, body | low] += copies
            room -= low
    return grow(longer, masks, to_go - 1)


lanes, posts, lane, post = map(int, sys.argv[1:])
seed = 1 << lane * posts + post
print(grow({(seed, seed): 1}, spread(lanes, posts), lanes * posts - 1))
