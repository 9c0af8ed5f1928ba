import sys

sys.exit(42 if max(map(int, sys.stdin.read().split())) <= int(sys.argv[1]) else 43)
