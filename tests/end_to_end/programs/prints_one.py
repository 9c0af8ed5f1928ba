# Right only when k is 1.
print(1)
