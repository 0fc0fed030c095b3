import queue
import sys
import threading

rows, cols = map(int, sys.stdin.readline().split()[:2])
jobs, answers = queue.Queue(), queue.PriorityQueue()
SINE = [1, 2, 2, 1, -1, -2, -2, -1]
CLOCK = [(SINE[k - 2], SINE[k]) for k in range(8)]


def worker():
    for start in iter(jobs.get, None):
        left = {(r, c) for r in range(rows) for c in range(cols)}
        r, c = start
        try:
            while True:
                left.remove((r, c))
                r, c = next((r + a, c + b) for a, b in CLOCK if (r + a, c + b) in left)
        except StopIteration:
            answers.put((start, rows * cols - len(left)))


team = [threading.Thread(target=worker) for _ in range(3)]
for job in [divmod(n, cols) for n in range(rows * cols)] + [None] * len(team):
    jobs.put(job)
for t in team:
    t.start()
for t in team:
    t.join()
while not answers.empty():
    (r, c), length = answers.get()
    print("[%2d]" % length, end="\n" if c == cols - 1 else "")
