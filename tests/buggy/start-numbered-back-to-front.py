import sys
from typing import Dict, List, Tuple

Square = Tuple[int, int]
Graph = Dict[Square, List[Square]]


def build_graph(rows: int, cols: int) -> Graph:
    squares = [(r, c) for r in range(rows) for c in range(cols)]
    graph: Graph = {s: [] for s in squares}
    for a in squares:
        for b in squares:
            dr = abs(a[0] - b[0])
            dc = abs(a[1] - b[1])
            if (dr, dc) in ((1, 2), (2, 1)):
                graph[a].append(b)
    return graph


def extend(graph: Graph, number: Dict[Square, int], here: Square) -> bool:
    if len(number) == len(graph):
        return True
    for there in graph[here]:
        if there in number:
            continue
        number[there] = number[here] + 1
        if extend(graph, number, there):
            return True
        del number[there]
    return False


def main() -> None:
    rows, cols, row, col = (int(t) for t in sys.stdin.read().split())
    graph = build_graph(rows, cols)
    number = {(col, row): 1}
    if not extend(graph, number, (row, col)):
        print("no tour")
        return
    for r in range(rows):
        print(" ".join(f"{number[r, c]:2d}" for c in range(cols)))


if __name__ == "__main__":
    main()
