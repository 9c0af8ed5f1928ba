import random
import sys

n = int(sys.argv[1])
random.seed(int(sys.argv[2]))
print(n)
print(*(random.randint(0, 9) for _ in range(n)))
