known = [input() for _ in range(int(input()))]
print(sum(input() in known for _ in range(int(input()))))
