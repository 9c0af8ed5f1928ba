# output: before\n
import sys

print("before")
for stream in (sys.stdin, sys.stdout, sys.stderr):
    stream.close()
