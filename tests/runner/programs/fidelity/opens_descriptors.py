# output: 7
out = open(1, "w")


def solve():
    out.write(str(sum(map(int, open(0).read().split()))))


solve()
