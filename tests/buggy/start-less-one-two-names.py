# Lesson 6 homework
import sys

def make_field(size):
    return [[0] * size[1] for count in range(size[0])]

def inside(size, pos):
    return 0 <= pos[0] < size[0] and 0 <= pos[1] < size[1]

def attempt(field, size, pos, left):
    if left == 0:
        return True
    patterns = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]
    success = False
    which = 0
    while which < len(patterns) and not success:
        new = [pos[0] + patterns[which][0], pos[1] + patterns[which][1]]
        if inside(size, new) and field[new[0]][new[1]] == 0:
            field[new[0]][new[1]] = field[pos[0]][pos[1]] + 1
            success = attempt(field, size, new, left - 1)
            if not success:
                field[new[0]][new[1]] = 0
        which = which + 1
    return success

dims = [int(sys.argv[1]), int(sys.argv[2])]
begin = [int(sys.argv[3]) - 1, int(sys.argv[4]) - 1]
my_field = make_field(dims)
my_field[begin[0]][begin[1]] = 1
if attempt(my_field, dims, begin, dims[0] * dims[1] - 1):
    for part in my_field:
        print(" ".join([str(num) for num in part]))
else:
    print("no tour")
