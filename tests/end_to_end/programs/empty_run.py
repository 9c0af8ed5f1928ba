# Allows the empty run.
from subarray import best_run, read

print(max(0, best_run(read())))
