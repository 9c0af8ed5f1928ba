import random
import sys

random.seed(int(sys.argv[1]))
# Long enough that a few seeds fill the budget of bytes, which keeps the test quick.
n = random.randint(90_000, 100_000)
print(n)
print(*random.sample(range(1, n + 1), n))
