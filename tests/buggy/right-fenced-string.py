import sys

# The board is a string, with a fence of # round it. Nothing is ever changed.
tall, wide, y, x = map(int, sys.argv[1:])
pitch = wide + 2
blank = "#" * (2 * pitch + 1) + ("." * wide + "##") * tall + "#" * (2 * pitch + 1)
strides = [sign * n for sign in (1, -1)
           for n in (pitch - 2, pitch + 2, 2 * pitch - 1, 2 * pitch + 1)]


def write(text, at, letter):
    text = text[:at] + chr(letter) + text[at + 1:]
    if "." not in text:
        letters = text.replace("#", "")
        while letters:
            print(*[ord(ch) - 64 for ch in letters[:wide]])
            letters = letters[wide:]
        sys.exit(0)
    for stride in strides:
        if text[at + stride] == ".":
            write(text, at + stride, letter + 1)


write(blank, (y + 2) * pitch + 1 + x, 65)
print("no tour")
