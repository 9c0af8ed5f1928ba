# Every sum that one coin makes, then two, then three...
_, amount = map(int, input().split())
coins = list(map(int, input().split()))
sums, used = {0}, 0
while sums and amount not in sums:
    sums = {total + coin for total in sums for coin in coins if total + coin <= amount}
    used += 1
print(used if sums else -1)
