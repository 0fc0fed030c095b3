"""Backtracking: at a dead end, rewind and try the next choice."""

from lessons.board import Board, Square
from lessons.destinations import onward_count
from lessons.naive import Order
from lessons.warnsdorff import choices


def extend(board: Board, here: Square, order: Order) -> bool:
    """Can a tour be finished from here? If not, the board is restored."""
    board.mark(here)
    if board.is_full():
        return True
    for to in choices(board, here, order):
        if extend(board, to, order):
            return True
    board.unmark(here)
    return False


def best_first(board: Board, here: Square, order: Order) -> list[Square]:
    """Every choice, with the lowest onward count first."""
    found = choices(board, here, order)
    found.sort(key=lambda to: onward_count(board, to))
    return found
