# output: 7 1 __main__ 1\n
import sys

runs = globals().get("runs", 0) + 1
if __name__ == "__main__":
    print(sum(map(int, input().split())), runs, __name__, len(sys.argv))
