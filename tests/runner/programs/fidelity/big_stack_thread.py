# output: 20000\n
import sys
import threading


def depth(n):
    return 0 if n == 0 else depth(n - 1) + 1


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print(depth(20000))).start()
