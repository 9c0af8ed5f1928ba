# output: 1000 5000\n
import sys

before = sys.getrecursionlimit()
sys.setrecursionlimit(5000)
print(before, sys.getrecursionlimit())
