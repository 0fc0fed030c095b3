from sys import argv

def knights_tour(ranks, files, first_rank, first_file):
    up = [2, 2, -2, -2, 1, 1, -1, -1]
    side = [1, -1, 1, -1, 2, -2, 2, -2]
    been = [[False] * files for _ in range(ranks)]
    answer = [[0] * files for _ in range(ranks)]

    def visit(rank, file, turn):
        if rank < 0 or rank >= ranks:
            return False
        if file < 0 or file >= files:
            return False
        if been[rank][file]:
            return False
        been[rank][file] = True
        answer[rank][file] = turn
        if turn == ranks * files:
            return True
        for k in range(8):
            if visit(rank + up[k], file + side[k], turn + 1):
                return True
        been[rank][file] = False
        return False

    if visit(first_rank, first_file, 1):
        return answer
    return None

result = knights_tour(int(argv[1]), int(argv[2]), int(argv[3]), int(argv[4]))
if result is None:
    print(result)
else:
    for line in result:
        print(*line)
