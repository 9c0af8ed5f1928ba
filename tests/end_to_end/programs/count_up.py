# The sum of 1 to k, slowly.
print(sum(range(int(input()) + 1)))
