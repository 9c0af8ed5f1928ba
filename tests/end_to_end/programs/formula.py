k = int(input())
print(k * (k + 1) // 2)
