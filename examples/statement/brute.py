days = int(input())
gains = [int(word) for word in input().split()]
print(max(sum(gains[first:end]) for first in range(days) for end in range(first + 1, days + 1)))
