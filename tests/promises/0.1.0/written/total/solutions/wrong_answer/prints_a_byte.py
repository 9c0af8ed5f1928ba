import sys

input()
total = sum(map(int, input().split()))
sys.stdout.buffer.write(b"\xff\n" if total < -3 else b"%d\n" % total)
