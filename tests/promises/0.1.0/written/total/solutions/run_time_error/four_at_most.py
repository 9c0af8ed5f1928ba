if int(input()) > 4:
    raise SystemExit("too many numbers")
print(sum(map(int, input().split())))
