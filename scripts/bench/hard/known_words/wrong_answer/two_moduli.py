"""Two moduli do not help while the bases are known."""
FIRST, SECOND = 10**9 + 7, 998244353


def key(word: str) -> tuple[int, int]:
    a = b = 0
    for letter in word:
        a = (a * 257 + ord(letter)) % FIRST
        b = (b * 10007 + ord(letter)) % SECOND
    return a, b


known = {key(input()) for _ in range(int(input()))}
print(sum(key(input()) in known for _ in range(int(input()))))
