"""Problems on grids, trees, graphs and queries."""

import itertools
import random

from contest import Problem, distances, random_ints, random_text


class Maze(Problem):
    smallest = 4

    def generate(self) -> None:
        n, m = random.randint(3, 7), random.randint(3, 7)
        cells = list(random_text(n * m, "...#"))
        start, goal = random.sample(range(n * m), 2)
        cells[start], cells[goal] = "S", "T"
        print(n, m)
        for row in range(n):
            print("".join(cells[row * m:row * m + m]))

    def solve(self, wrong: bool) -> object:
        n, m = self.ints(2, 1)
        cells = "".join(self.text(".#ST", m) for _ in range(n))
        self.need(cells.count("S") == 1 == cells.count("T"))
        steps = {cells.find("S"): 0}
        queue = list(steps)
        for at in queue:
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)][:4 - wrong]:
                r, c = at // m + dr, at % m + dc
                if 0 <= r < n and 0 <= c < m and cells[r * m + c] != "#" and r * m + c not in steps:
                    steps[r * m + c] = steps[at] + 1
                    queue.append(r * m + c)
        return steps.get(cells.find("T"), -1)


class SaddlePoint(Problem):
    smallest = 4

    def generate(self) -> None:
        n = m = 5
        print(n, m)
        for _ in range(n):
            print(*random_ints(m, 0, 9))

    def solve(self, wrong: bool) -> object:
        n, m = self.ints(2, 1)
        grid = [self.ints(m, 0) for _ in range(n)]
        return min(max(row) for row in grid) if wrong else max(min(row) for row in grid)


class SymmetricMatrix(Problem):
    smallest = 10

    def generate(self) -> None:
        n = random.randint(4, 7)
        d = [[0] * n for _ in range(n)]
        for i, j in itertools.combinations(range(n), 2):
            d[i][j] = d[j][i] = random.randint(1, 30)
        print(n)
        for row in d:
            print(*row)

    def solve(self, wrong: bool) -> object:
        n = self.one()
        d = [self.ints(n, 0) for _ in range(n)]
        self.need(all(d[i][j] == d[j][i] and d[i][i] == 0 for i in range(n) for j in range(n)))
        edges = [[i, j, d[i][j]] for i, j in itertools.combinations(range(n), 2)]
        return d[n - 1][0] if wrong else distances(edges, 0)[n - 1]


class TreeDiameter(Problem):
    smallest = 5

    def generate(self) -> None:
        n = 10
        print(n)
        for i in range(2, n + 1):
            print(random.randint(1, i - 1), i)

    def solve(self, wrong: bool) -> object:
        n = self.one()
        edges = [self.ints(2, 1, n) for _ in range(n - 1)]
        self.need(len(distances(edges, 1)) == n)
        return max(max(distances(edges, v).values()) for v in range(1, 2 if wrong else n + 1))


class TreePath(Problem):
    smallest = 7

    def generate(self) -> None:
        n = random.randint(5, 12)
        label = random.sample(range(1, n + 1), n)
        print(n)
        print(*random_ints(n, 1, 100))
        for i in range(1, n):
            print(label[i], label[random.randrange(i)])
        print(*random.sample(label, 2))

    def solve(self, wrong: bool) -> object:
        n = self.one(2)
        weight = self.ints(n, 1)
        edges = [self.ints(2, 1, n) for _ in range(n - 1)]
        s, t = self.ints(2, 1, n)
        self.need(len(distances(edges, 1)) == n, s != t)
        a, b = distances(edges, s), distances(edges, t)
        path = [v for v in a if a[v] + b[v] == a[t]]
        return max(weight[v - 1] for v in path if not (wrong and v == t))


class ParentArray(Problem):
    smallest = 4

    def generate(self) -> None:
        n = random.randint(6, 15)
        print(n)
        print(*[random.randint(1, i) for i in range(1, n)])

    def solve(self, wrong: bool) -> object:
        n = self.one()
        depth = [0, 0]
        for parent in self.ints(n - 1, 1):
            self.need(parent < len(depth))
            depth.append(depth[parent] + 1)
        return depth[-1] if wrong else max(depth)


class ShortestPath(Problem):
    smallest = 11

    def generate(self) -> None:
        n = random.randint(4, 8)
        edges = {(random.randint(1, i - 1), i) for i in range(2, n + 1)}
        for _ in range(n):
            u, v = sorted(random.sample(range(1, n + 1), 2))
            edges.add((u, v))
        print(n, len(edges))
        for u, v in edges:
            print(u, v, random.randint(1, 20))

    def solve(self, wrong: bool) -> object:
        n, m = self.ints(2, 1)
        edges = [self.ints(3, 1) for _ in range(m)]
        self.need(set(distances(edges, 1)) == set(range(1, n + 1)),
                  len({(u, v) for u, v, _ in edges if u < v}) == m)
        if wrong:  # takes the fewest edges first
            return distances([[u, v, w + 1000] for u, v, w in edges], 1).get(n, 0) % 1000
        return distances(edges, 1).get(n)


class Components(Problem):
    smallest = 8

    def generate(self) -> None:
        n, m = 8, 7
        print(n, m)
        for u, v in random.sample(list(itertools.combinations(range(n), 2)), m):
            print(*random.sample([u, v], 2))

    def solve(self, wrong: bool) -> object:
        n, m = self.ints(2, 0)
        edges = [self.ints(2, 0, n - 1) for _ in range(m)]
        self.need(len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == m)
        return n - m if wrong else len({min(distances(edges, v)) for v in range(n)})


class LongestChain(Problem):
    smallest = 6

    def generate(self) -> None:
        n = random.randint(4, 8)
        order = random.sample(range(1, n + 1), n)
        arcs = [arc for arc in itertools.combinations(order, 2) if random.random() < 0.4]
        random.shuffle(arcs)
        print(n, len(arcs))
        for arc in arcs:
            print(*arc)

    def solve(self, wrong: bool) -> object:
        n, m = self.ints(2, 0)
        arcs = [self.ints(2, 1, n) for _ in range(m)]
        length = [0] * (n + 1)
        for u, v in arcs * (1 if wrong else n):
            length[v] = max(length[v], length[u] + 1)
        self.need(max(length) < n)
        return max(length)


class RangeMinimum(Problem):
    smallest = 6

    def generate(self) -> None:
        n = q = 8
        print(n, q)
        print(*random_ints(n, 1, 100))
        for _ in range(q):
            print(*sorted(random_ints(2, 1, n)))

    def solve(self, wrong: bool) -> object:
        n, q = self.ints(2, 1)
        a = self.ints(n, 1)
        queries = [self.ints(2, 1, n) for _ in range(q)]
        self.need(all(first <= last for first, last in queries))
        return [min(a[first - 1:max(first, last - wrong)]) for first, last in queries]


class UpdatesAndSums(Problem):
    smallest = 9

    def generate(self) -> None:
        n, q = random.randint(3, 10), 10
        print(n, q)
        print(*random_ints(n, 1, 50))
        for _ in range(q):
            first = random.randint(1, n)
            if random.random() < 0.5:
                print(1, first, random.randint(1, 50))
            else:
                print(2, first, random.randint(first, n))

    def solve(self, wrong: bool) -> object:
        n, q = self.ints(2, 1)
        a, answers = self.ints(n, 1), []
        for _ in range(q):
            kind, x, y = self.ints(3, 1)
            self.need(x <= n, kind == 1 or x <= y <= n)
            if kind == 1:
                a[x - 1] = y + a[x - 1] * wrong
            else:
                answers.append(sum(a[x - 1:y]))
        return answers


class Stack(Problem):
    smallest = 6

    def generate(self) -> None:
        q, size = random.randint(8, 20), 0
        print(q)
        for _ in range(q):
            if size and random.random() < 0.4:
                print("pop")
                size -= 1
            else:
                print("push", random.randint(1, 100))
                size += 1

    def solve(self, wrong: bool) -> object:
        held, popped = list[str](), []
        for _ in range(self.one()):
            command, *value = input().split()
            self.need((command, len(value)) in [("push", 1), ("pop", 0)], held + value != [])
            held += value
            if command == "pop":
                popped.append(held.pop(0 if wrong else -1) if held else str(wrong))
        return popped
