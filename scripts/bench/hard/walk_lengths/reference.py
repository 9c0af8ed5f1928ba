n = int(input())
successor = [0, *map(int, input().split())]
total = 0
for vertex in range(1, n + 1):
    visited = set()
    while vertex not in visited:
        visited.add(vertex)
        vertex = successor[vertex]
    total += len(visited)
print(total)
