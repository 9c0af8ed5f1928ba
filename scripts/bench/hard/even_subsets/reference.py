from itertools import combinations

n = int(input())
values = list(map(int, input().split()))
print(sum(sum(subset) % 2 == 0
          for size in range(1, n + 1) for subset in combinations(values, size)))
