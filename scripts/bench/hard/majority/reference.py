from collections import Counter

n = int(input())
value, count = Counter(input().split()).most_common(1)[0]
print(value if 2 * count > n else -1)
