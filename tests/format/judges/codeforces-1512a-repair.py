tests = int(input())
print(tests)
for _ in range(tests):
    n = int(input())
    values = [int(token) for token in input().split()]
    common = max(values, key=values.count)
    spy = next((i for i in range(n) if values[i] != common), 0)
    odd = values[spy] if values[spy] != common else common % 100 + 1
    print(n)
    print(*(odd if i == spy else common for i in range(n)))
