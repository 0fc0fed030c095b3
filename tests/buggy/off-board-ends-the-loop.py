import sys

D_RANK = [-2, -1, 1, 2, 2, 1, -1, -2]
D_FILE = [1, 2, 2, 1, -1, -2, -2, -1]


def gallop(board, ranks, files, rank, file):
    board[rank * files + file] = True
    for leap in range(8):
        to_rank = rank + D_RANK[leap]
        to_file = file + D_FILE[leap]
        if to_rank < 0 or to_rank >= ranks or to_file < 0 or to_file >= files:
            break
        if not board[to_rank * files + to_file]:
            return 1 + gallop(board, ranks, files, to_rank, to_file)
    return 1


def main():
    ranks, files = int(sys.argv[1]), int(sys.argv[2])
    for rank in range(ranks):
        scores = []
        for file in range(files):
            board = [False] * (ranks * files)
            scores.append(gallop(board, ranks, files, rank, file))
        print(" ".join(str(score) for score in scores))


if __name__ == "__main__":
    main()
