"""How a knight moves."""

# One jump: how far down the rows, and how far along the columns.
# A negative number goes up, or to the left.
Offset = tuple[int, int]


def offsets() -> list[Offset]:
    """Every jump that a knight can make, in reading order."""
    return [
        (-2, -1), (-2, 1),
        (-1, -2), (-1, 2),
        (1, -2), (1, 2),
        (2, -1), (2, 1),
    ]


def offset_lines() -> str:
    """The offsets as text, one pair a line."""
    return "".join(f"{rows}, {cols}\n" for rows, cols in offsets())
