"""The hash of a string has a random seed."""
from collections import Counter

input()
print(len(Counter(input().split())))
