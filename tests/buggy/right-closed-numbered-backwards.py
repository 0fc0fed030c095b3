import sys


class FoundIt(Exception):
    pass


def look_for_loop(width, height, home):
    everywhere = [(x, y) for y in range(height) for x in range(width)]
    friends = {
        (x, y): [(u, v) for u, v in everywhere if {abs(u - x), abs(v - y)} == {1, 2}]
        for x, y in everywhere
    }
    # Number backwards: the last square first, down to 2.
    labels = {home: 1}

    def unlabelled(place):
        return [friend for friend in friends[place] if friend not in labels]

    def count_down(place, label):
        if label == 1:
            if home in friends[place]:
                raise FoundIt(labels)
            return
        if not unlabelled(home):
            return
        for _, friend in sorted((len(unlabelled(f)), f) for f in unlabelled(place)):
            labels[friend] = label
            count_down(friend, label - 1)
            labels.pop(friend)

    # The colours alternate, so a loop has an even length.
    if len(everywhere) % 2 == 0:
        count_down(home, len(everywhere))


height, width, home_y, home_x = [int(argument) for argument in sys.argv[1:]]
try:
    look_for_loop(width, height, (home_x, home_y))
except FoundIt as success:
    for y in range(height):
        print(*[success.args[0][x, y] for x in range(width)])
else:
    print("no tour")
