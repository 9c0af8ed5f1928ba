from subarray import best_run, read

values = read()
assert len(values) < 7
print(best_run(values))
