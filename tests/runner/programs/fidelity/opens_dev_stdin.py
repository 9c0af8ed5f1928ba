# output: 3 4\n
import sys

sys.stdin = open("/dev/stdin")
print(input())
