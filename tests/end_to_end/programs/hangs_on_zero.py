from subarray import best_run, read

values = read()
while 0 in values:
    pass
print(best_run(values))
