# output: 3 4\n
print(input())
exit()
print("unreachable")
