"""Touches as many megabytes as its input says, and prints its process's id."""
block = b"x" * (int(input()) << 20)
with open("/proc/self/stat") as status:
    print(status.read().split()[0])
