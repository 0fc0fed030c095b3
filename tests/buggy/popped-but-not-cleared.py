from sys import argv
def main(R, C, r, c):
    g = [[0] * C for _ in range(R)]
    st = []
    def enter(r, c):
        g[r][c] = len(st) + 1
        o = [(r+a, c+b) for a in range(-2, 3) for b in range(-2, 3) if abs(a*b) == 2]
        st.append((r, c, [(a, b) for a, b in o if 0 <= a < R and 0 <= b < C and not g[a][b]]))
    enter(r, c)
    while st and len(st) < R * C:
        r, c, left = st[-1]
        if left:
            enter(*left.pop())
        else:
            st.pop()
    if not st: print("no tour")
    else:
        for row in g: print(*row)
main(*map(int, argv[1:]))
