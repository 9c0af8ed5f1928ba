"""Hashes an integer to itself."""
import sys

input()
present = set()
for line in sys.stdin:
    kind, guest = line.split()
    if kind == "come":
        present.add(int(guest))
    elif kind == "go":
        present.discard(int(guest))
    else:
        print("YES" if int(guest) in present else "NO")
