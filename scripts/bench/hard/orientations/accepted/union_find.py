n, m = map(int, input().split())
leader = list(range(n + 1))
cycles = [0] * (n + 1)


def find(vertex: int) -> int:
    while leader[vertex] != vertex:
        leader[vertex] = leader[leader[vertex]]
        vertex = leader[vertex]
    return vertex


for _ in range(m):
    u, v = (find(int(word)) for word in input().split())
    cycles[u] += 1 if u == v else cycles[v]
    leader[v] = u
counts = [cycles[vertex] for vertex in range(1, n + 1) if leader[vertex] == vertex]
print(pow(2, len(counts), 998244353) if set(counts) == {1} else 0)
