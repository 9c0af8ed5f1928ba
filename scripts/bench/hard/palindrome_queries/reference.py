_, q = map(int, input().split())
s = input()
for _ in range(q):
    left, right = map(int, input().split())
    part = s[left - 1:right]
    print("Yes" if part == part[::-1] else "No")
