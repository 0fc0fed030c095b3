# the board is one long string, and every visit is a Chinese character
R, C, r, c = map(int, input().split())
W = C + 2
s = "#" * (2 * W + 1) + ("." * C + "##") * R + "#" * (2 * W + 1)
at = 2 * W + 1 + r * W + c
hops = [W + 2, -2 * W - 1, 2 * W - 1, -W + 2, W - 2, -2 * W + 1, 2 * W + 1, -W - 2]
ink = 0x4E00
while True:
    s = s[:at] + chr(ink) + s[at + 1:]
    ink += 1
    k = "".join(s[at + h] for h in hops).find(".")
    if k < 0:
        break
    at += hops[k]
for line in s.replace("#", " ").split():
    print("\t".join(ch if ch == "." else str(ord(ch) - 0x4E00) for ch in line))
