# output: 999 1999\n
import sys


def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth


first = deepest(1)
sys.setrecursionlimit(2000)
print(first, deepest(1))
