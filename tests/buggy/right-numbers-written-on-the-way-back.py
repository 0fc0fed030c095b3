rows, cols, row, col = map(int, input().split())
width = cols + 2
text = "#" * (2 * width + 1) + ("." * cols + "##") * rows + "#" * (2 * width + 1)
shifts = [sign * d for sign in (1, -1)
          for d in (width - 2, width + 2, 2 * width - 1, 2 * width + 1)]
numbers = {}


def ride(picture, at):
    picture = picture[:at] + "N" + picture[at + 1:]
    if "." in picture and not any(ride(picture, at + d) for d in shifts if picture[at + d] == "."):
        return False
    numbers[at] = picture.count("N")
    return True


if ride(text, (row + 2) * width + col + 1):
    flat = [numbers[at] for at in sorted(numbers)]
    while flat:
        print(*flat[:cols])
        del flat[:cols]
else:
    print("no tour")
