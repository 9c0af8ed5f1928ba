from subarray import best_run, read

print(best_run(read()))
