import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(8, 20)
print(n)
print(*(random.randint(-50, 50) for _ in range(n)))
