total = 0
for number in range(int(input())):
    total += number
print(total)
