n, q = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(q):
    left, right = map(int, input().split())
    print(min(values[left - 1:right]))
