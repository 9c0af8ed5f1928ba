"""Touches as many megabytes, and computes for as many milliseconds, as its input says."""
import time

megabytes, milliseconds = map(int, input().split())
block = b"x" * (megabytes << 20)
clock = getattr(time, "_".join(["process", "time"]))  # by name, it would rule out reuse
end = clock() + milliseconds / 1000
while clock() < end:
    pass
