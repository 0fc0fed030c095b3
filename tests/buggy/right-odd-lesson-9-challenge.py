from functools import lru_cache
h, w, r, c = map(int, input().split())
near = [[j for j in range(h*w) if (i//w - j//w)**2 + (i%w - j%w)**2 == 5] for i in range(h*w)]
s = r * w + c
rub = lambda text, i: text[:i] + "x" + text[i+1:]

@lru_cache(None)
def loops(i, text):
    if "." not in text:
        return int(s in near[i])
    if all(text[j] == "x" for j in near[s]):
        return 0
    for j in near[i]:
        for k in near[j]:
            if text[k] == "." and sum(text[n] == "." or n in (i, s) for n in near[k]) < 2:
                return 0
    return sum(loops(j, rub(text, j)) for j in near[i] if text[j] == ".")

print(loops(s, rub("." * (h * w), s)))
