"""Hashes a prefix sum to itself."""
from itertools import accumulate

for _ in range(int(input())):
    input()
    seen = {0: 1}
    found = 0
    for total in accumulate(map(int, input().split())):
        before = seen.get(total, 0)
        found += before
        seen[total] = before + 1
    print(found)
