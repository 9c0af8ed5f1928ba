"""At a repeat, starts again just after the earlier copy, and so reads the window anew."""


def main() -> None:
    n = int(input())
    a = list(map(int, input().split()))
    position: dict[int, int] = {}
    longest = i = 0
    while i < n:
        if a[i] in position:
            i = position[a[i]] + 1
            position = {}
        position[a[i]] = i
        longest = max(longest, len(position))
        i += 1
    print(longest)


main()
