"""What the problems share. A problem's `solve` states the rules of its input as it reads."""

import random
import sys


class Problem:
    # The fewest values in a legal input on which the wrong solution fails.
    smallest = 0

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict
        self.characters_beyond_first = 0

    def generate(self) -> None:
        raise NotImplementedError

    def solve(self, wrong: bool) -> object:
        raise NotImplementedError

    def need(self, *rules: bool) -> None:
        """Solutions ignore the rules, as real ones do; only the benchmark's judge is strict."""
        if self.strict and not all(rules):
            raise ValueError("illegal input")

    def ints(self, count: int, low: int = -10**18, high: int = 10**18) -> list[int]:
        values = list(map(int, input().split()))
        self.need(len(values) == count, all(low <= value <= high for value in values))
        return values

    def one(self, low: int = 1) -> int:
        return self.ints(1, low)[0]

    def text(self, alphabet: str, length: int = 0) -> str:
        line = input()
        self.need(line != "", set(line) <= set(alphabet), length in (0, len(line)))
        self.characters_beyond_first += len(line) - 1
        return line

    def play(self, role: str) -> None:
        if role == "generator":
            random.seed(int(sys.argv[1]))
            self.generate()
        else:
            print(self.solve(role == "wrong"))


def random_ints(count: int, low: int, high: int) -> list[int]:
    return [random.randint(low, high) for _ in range(count)]


def random_text(length: int, alphabet: str) -> str:
    return "".join(random.choice(alphabet) for _ in range(length))


def distances(edges: list[list[int]], start: int) -> dict[int, int]:
    """Over undirected edges [u, v] or [u, v, weight]."""
    found = {start: 0}
    for _ in edges:
        for u, v, *weight in edges:
            for a, b in ((u, v), (v, u)):
                if a in found:
                    through = found[a] + (weight[0] if weight else 1)
                    found[b] = min(found.get(b, through), through)
    return found
