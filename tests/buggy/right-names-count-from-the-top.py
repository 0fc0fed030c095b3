import sys

# The squares have chess names, like "c4", and the walk is a list of names.
LETTERS = [chr(ord("a") + k) for k in range(int(sys.argv[2]))]
DIGITS = [str(k + 1) for k in range(int(sys.argv[1]))]
NAMES = [letter + digit for digit in DIGITS for letter in LETTERS]
score_sheet = []


def attacks(one, two):
    sideways = abs(ord(one[0]) - ord(two[0]))
    forwards = abs(int(one[1:]) - int(two[1:]))
    return {sideways, forwards} == {1, 2}


def replies(name):
    return [n for n in NAMES if attacks(name, n) and n not in score_sheet]


def play(name):
    score_sheet.append(name)
    for reply in sorted(replies(name), key=lambda n: (len(replies(n)), n[::-1]))[:1]:
        play(reply)


play(LETTERS[int(sys.argv[4])] + DIGITS[int(sys.argv[3])])
lookup = dict.fromkeys(NAMES, 0)
lookup.update(zip(score_sheet, range(1, len(NAMES) + 1)))
for digit in DIGITS:
    print(*(lookup[letter + digit] for letter in LETTERS))
