# Each is put into its starter, and may use only what that gives.
def file_letters(col: int) -> str:
    return "" if col < 0 else file_letters(col // 26 - 1) + chr(97 + col % 26)


def two_jumps_away(board: Board, start: Square) -> list[Square]:
    near = destinations(board, start)
    return list({to for via in near for to in destinations(board, via)} - {start})


def lengths(size: Size) -> list[list[int]]:
    return [
        [walk(size, (row, col), clockwise(), first_free).visited for col in range(size.cols)]
        for row in range(size.rows)
    ]


def farthest_of_fewest(board: Board, here: Square, order: Order) -> Optional[Square]:
    def key(to: Square) -> tuple[int, int]:
        down, right = 2 * to[0] + 1 - board.size.rows, 2 * to[1] + 1 - board.size.cols
        return onward_count(board, to), -down * down - right * right

    return min(choices(board, here, order), key=key, default=None)


def closed_tour(size: Size, start: Square) -> Optional[Board]:
    def close(here: Square) -> bool:
        board.mark(here)
        if board.is_full() and is_jump(here, start):
            return True
        if any(close(to) for to in best_first(board, here, clockwise())):
            return True
        board.unmark(here)
        return False

    board = Board(size)
    return board if close(start) else None


def ends_dark(size: Size, start: Square) -> Optional[bool]:
    if against_tour(size, start):
        return None
    return is_dark(size, start) == (size.area() % 2 == 1)


def count_closed(size: Size, start: Square) -> int:
    def count(here: Square) -> int:
        board.mark(here)
        tours = int(board.is_full() and is_jump(here, start))
        for to in destinations(board, here):
            if not is_doomed(board, here, to):
                tours += count(to)
        board.unmark(here)
        return tours

    board = Board(size)
    return count(start)
