from subarray import best_run, read

values = read()
print(best_run(values[:-1] if len(values) > 2 else values))
