def main():
    R, C, r0, c0 = map(int, input().split())
    free = {(r, c) for r in range(R) for c in range(C)}
    free.remove((r0, c0))
    def go(r, c):
        if not free: return [(r, c)]
        for a, b in ((1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)):
            p = (r+a, c+b)
            if p in free:
                free.remove(p)
                rest = go(*p)
                if rest: return [(r, c)] + rest
    t = go(r0, c0)
    if not t: print('no tour')
    else:
        for r in range(R): print(*[t.index((r, c))+1 for c in range(C)])
main()
