from subarray import best_run

input()
print(best_run([int(word) for word in input().split(" ")]))
