"""Draws its bases at random."""
from random import randrange

FIRST, SECOND = 10**9 + 7, 998244353
P, Q = randrange(FIRST), randrange(SECOND)


def key(word: str) -> tuple[int, int]:
    a = b = 0
    for letter in word:
        a = (a * P + ord(letter)) % FIRST
        b = (b * Q + ord(letter)) % SECOND
    return a, b


known = {key(input()) for _ in range(int(input()))}
print(sum(key(input()) in known for _ in range(int(input()))))
