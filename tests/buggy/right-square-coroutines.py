# Every square is a coroutine that waits for the knight, and passes it on once.
import asyncio
import sys

ORDER = [(2, -1), (-1, -2), (1, 2), (-2, 1), (-1, 2), (2, 1), (-2, -1), (1, -2)]


async def main(rows, cols, row, col):
    loop = asyncio.get_running_loop()
    inbox = {(r, c): loop.create_future() for r in range(rows) for c in range(cols)}

    async def square(r, c):
        n = await inbox[r, c]
        waiting = [inbox[p] for p in ((r + a, c + b) for a, b in ORDER) if p in inbox and not inbox[p].done()]
        if waiting:
            waiting[0].set_result(n + 1)
        else:
            for box in inbox.values():
                if not box.done():
                    box.set_result(0)
        return n

    inbox[row, col].set_result(1)
    numbers = await asyncio.gather(*(square(*p) for p in inbox))
    print("=== The knight's walk ===")
    for r in range(rows):
        print(" | ".join("%02d" % n for n in numbers[r * cols:(r + 1) * cols]))


asyncio.run(main(*map(int, sys.argv[1:5])))
