s = input()
print(max((j - i for i in range(len(s)) for j in range(i, len(s)) if s[i:j] in s[i + 1:])))
