"""Warnsdorff's rule: go where there are fewest ways on."""

from typing import Optional

from lessons.board import Board, Square
from lessons.destinations import jump, onward_count
from lessons.naive import Order


def choices(board: Board, here: Square, order: Order) -> list[Square]:
    """The free squares that are one jump away, in jump order."""
    landings = [jump(here, offset) for offset in order]
    return [to for to in landings if board.is_free(to)]


def fewest_onward(
    board: Board, here: Square, order: Order
) -> Optional[Square]:
    """The choice with the lowest onward count; on a tie, the first."""
    best = None
    fewest = 9
    for to in choices(board, here, order):
        count = onward_count(board, to)
        if count < fewest:
            best, fewest = to, count
    return best
