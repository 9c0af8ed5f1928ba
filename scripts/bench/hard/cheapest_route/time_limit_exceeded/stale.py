"""Stops at the target, but relaxes stale entries."""
import sys
from heapq import heappop, heappush


def main() -> None:
    n, _, s, t = map(int, input().split())
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for line in sys.stdin:
        u, v, cost = map(int, line.split())
        roads[u].append((v, cost))
        roads[v].append((u, cost))
    best = [10**18] * n
    best[s] = 0
    heap = [(0, s)]
    while heap[0][1] != t:
        distance, u = heappop(heap)
        for v, cost in roads[u]:
            if distance + cost < best[v]:
                best[v] = distance + cost
                heappush(heap, (best[v], v))
    print(best[t])


main()
