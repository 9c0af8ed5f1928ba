"""At a repeat, moves the start of the window past the earlier copy."""


def main() -> None:
    position = [-1] * (int(input()) + 1)
    longest = start = 0
    for i, value in enumerate(map(int, input().split())):
        start = max(start, position[value] + 1)
        position[value] = i
        longest = max(longest, i - start + 1)
    print(longest)


main()
