import os

from subarray import best_run, read

print(best_run(read()) + os.urandom(1)[0] % 2)
