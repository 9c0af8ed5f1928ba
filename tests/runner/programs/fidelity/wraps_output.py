# output: 답 7\n
import io
import sys

sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
print("답", sum(map(int, sys.stdin.buffer.read().split())))
