from itertools import accumulate

input()
values = map(int, input().split())
print(max(accumulate(values, lambda ending_here, value: max(ending_here, 0) + value)))
