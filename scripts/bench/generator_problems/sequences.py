"""Problems on arrays, several tests, permutations and strings."""

import itertools
import random

from contest import Problem, random_ints, random_text


class MaxSubarray(Problem):
    smallest = 2

    def generate(self) -> None:
        n = random.randint(5, 10)
        print(n)
        print(*random_ints(n, -100, 20))

    def solve(self, wrong: bool) -> object:
        n = self.one()
        a = self.ints(n)
        best = max(sum(a[i:j + 1]) for i in range(n) for j in range(i, n))
        return max(best, 0) if wrong else best


class LongestIncreasing(Problem):
    smallest = 3

    def generate(self) -> None:
        n = 10
        print(n)
        print(*random_ints(n, 1, 10))

    def solve(self, wrong: bool) -> object:
        a = self.ints(self.one(), 1)
        best: list[int] = []
        for x in a:
            best.append(1 + max([b for b, y in zip(best, a) if y < x + wrong], default=0))
        return max(best)


class WindowSum(Problem):
    smallest = 4

    def generate(self) -> None:
        n = random.randint(5, 12)
        print(n, random.randint(1, 4))
        print(*random_ints(n, 1, 1000))

    def solve(self, wrong: bool) -> object:
        n, k = self.ints(2, 1)
        self.need(k <= n)
        a = self.ints(n, 1)
        return max(sum(a[i:i + k]) for i in range(max(1, n - k + 1 - wrong)))


class ClosestPair(Problem):
    smallest = 4

    def generate(self) -> None:
        n = random.randint(2, 15)
        print(n)
        print(*sorted(random.sample(range(1, 10**9), n)))

    def solve(self, wrong: bool) -> object:
        a = self.ints(self.one(2), 1)
        self.need(a == sorted(set(a)))
        gaps = [y - x for x, y in zip(a, a[1:])]
        return min(gaps[::2] if wrong else gaps, default=-1 - wrong)


class Knapsack(Problem):
    smallest = 6

    def generate(self) -> None:
        n, capacity = 8, random.randint(5, 30)
        print(n, capacity)
        for _ in range(n):
            print(random.randint(1, capacity), random.randint(1, 50))

    def solve(self, wrong: bool) -> object:
        n, capacity = self.ints(2, 1)
        items = [self.ints(2, 1) for _ in range(n)]
        self.need(all(weight <= capacity for weight, _ in items))
        if wrong:
            total = 0
            for weight, value in sorted(items, key=lambda item: -item[1] / item[0]):
                if weight <= capacity:
                    capacity, total = capacity - weight, total + value
            return total
        best = [0] * (capacity + 1)
        for weight, value in items:
            best = [max(b, best[c - weight] + value if c >= weight else 0)
                    for c, b in enumerate(best)]
        return best[-1]


class LeakBetweenTests(Problem):
    smallest = 5

    def generate(self) -> None:
        t = 5
        print(t)
        for _ in range(t):
            n = random.randint(1, 8)
            print(n)
            print(*random_ints(n, 1, 20))

    def solve(self, wrong: bool) -> object:
        answers, seen = [], set[int]()
        for _ in range(self.one()):
            seen = set(self.ints(self.one(), 1)) | (seen if wrong else set())
            answers.append(len(seen))
        return answers


class OneTestTwoArrays(Problem):
    smallest = 6

    def generate(self) -> None:
        print(1)
        n = 6
        print(n)
        for _ in range(2):
            print(*random_ints(n, 1, 10**9))

    def solve(self, wrong: bool) -> object:
        answers = []
        for _ in range(self.one()):
            n = self.one()
            a, b = sorted(self.ints(n, 1)), self.ints(n, 1)
            answers.append(sum(x * y for x, y in zip(a, b if wrong else sorted(b))))
        return answers


class UntilZero(Problem):
    smallest = 4

    def generate(self) -> None:
        for _ in range(random.randint(1, 5)):
            n = random.randint(1, 7)
            print(n)
            print(*random_ints(n, 0, 99))
        print(0)

    def solve(self, wrong: bool) -> object:
        medians = []
        while n := self.one(0):
            medians.append(sorted(self.ints(n, 0))[(n - 1 + wrong) // 2])
        self.need(medians != [])
        return medians


class PermutationSwaps(Problem):
    smallest = 5

    def generate(self) -> None:
        n = 10
        p = list(range(1, n + 1))
        random.shuffle(p)
        print(n)
        print(*p)

    def solve(self, wrong: bool) -> object:
        n = self.one()
        p = self.ints(n, 1, n)
        self.need(len(set(p)) == n)
        if wrong:
            return (sum(x != i + 1 for i, x in enumerate(p)) + 1) // 2
        swaps = 0
        for i in range(n):
            j = p.index(min(p[i:]), i)
            p[i], p[j], swaps = p[j], p[i], swaps + (i != j)
        return swaps


class PermutationTests(Problem):
    smallest = 5

    def generate(self) -> None:
        t = random.randint(1, 4)
        print(t)
        for _ in range(t):
            n = random.randint(4, 9)
            print(n)
            print(*random.sample(range(n), n))

    def solve(self, wrong: bool) -> object:
        answers = []
        for _ in range(self.one()):
            n = self.one()
            p = self.ints(n, 0, n - 1)
            self.need(len(set(p)) == n)
            answers.append(sum(x > y for x, y in (
                zip(p, p[1:]) if wrong else itertools.combinations(p, 2))))
        return answers


class Occurrences(Problem):
    smallest = 5

    def generate(self) -> None:
        print(random_text(random.randint(8, 20), "ab"))
        print(random_text(random.randint(1, 4), "ab"))

    def solve(self, wrong: bool) -> object:
        s, t = self.text("ab"), self.text("ab")
        self.need(len(t) <= len(s))
        return s.count(t) if wrong else sum(s.startswith(t, i) for i in range(len(s)))


class BinaryRuns(Problem):
    smallest = 3

    def generate(self) -> None:
        print(3)
        for _ in range(3):
            n = random.randint(3, 12)
            print(n)
            print(random_text(n, "01"))

    def solve(self, wrong: bool) -> object:
        strings = [self.text("01", self.one()) for _ in range(self.one())]
        return [max(map(len, s.split("0")[:-1] if wrong else s.split("0")), default=0)
                for s in strings]


class BracketDepth(Problem):
    smallest = 7

    def generate(self) -> None:
        s = ""
        for _ in range(random.randint(4, 10)):
            at = random.randint(0, len(s))
            s = s[:at] + "()" + s[at:]
        print(len(s))
        print(s)

    def solve(self, wrong: bool) -> object:
        s = self.text("()", self.one())
        depths = list(itertools.accumulate(1 if c == "(" else -1 for c in s))
        self.need(min(depths) == 0 == depths[-1])
        return max(depths[:depths.index(0) + 1] if wrong and 0 in depths else depths)


class CommonPrefix(Problem):
    smallest = 4

    def generate(self) -> None:
        n = random.randint(3, 6)
        print(n)
        for _ in range(n):
            print(random_text(random.randint(1, 6), "abc"))

    def solve(self, wrong: bool) -> object:
        words = [self.text("abc") for _ in range(self.one())]
        return sum(b.startswith(a) if wrong else a.startswith(b) or b.startswith(a)
                   for a, b in itertools.combinations(words, 2))
