"""The hash of a string has a random seed."""
import sys

input()
present = set()
for line in sys.stdin:
    kind, guest = line.split()
    if kind == "come":
        present.add(guest)
    elif kind == "go":
        present.discard(guest)
    else:
        print("YES" if guest in present else "NO")
