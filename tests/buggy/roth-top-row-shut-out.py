import sys

RANK_STEP = [-2, -1, 1, 2, 2, 1, -1, -2]
FILE_STEP = [1, 2, 2, 1, -1, -2, -2, -1]


def legal_moves(board, ranks, files, square):
    moves = []
    for i in range(8):
        rank = square // files + RANK_STEP[i]
        file = square % files + FILE_STEP[i]
        if 0 < rank < ranks and 0 <= file < files and board[rank * files + file] == 0:
            moves.append(rank * files + file)
    return moves


def from_centre(ranks, files, square):
    rank, file = divmod(square, files)
    mid_rank, mid_file = (ranks - 1) / 2, (files - 1) / 2
    return (rank - mid_rank) ** 2 + (file - mid_file) ** 2


def main():
    ranks, files, rank, file = map(int, sys.stdin.read().split())
    board = [0] * (ranks * files)
    knight = rank * files + file
    for ply in range(1, ranks * files + 1):
        board[knight] = ply
        scored = []
        for move in legal_moves(board, ranks, files, knight):
            mobility = len(legal_moves(board, ranks, files, move))
            scored.append((mobility, -from_centre(ranks, files, move), move))
        if not scored:
            break
        knight = min(scored)[2]
    for rank in range(ranks):
        print("\t".join(str(n) for n in board[rank * files:(rank + 1) * files]))


main()
