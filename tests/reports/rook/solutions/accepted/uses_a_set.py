n, m = map(int, input().split())
grid = [input() for _ in range(n)]
r, c = (int(word) - 1 for word in input().split())
cells = {(r, j) for j in range(m)} | {(i, c) for i in range(n)}
print(sum(grid[i][j] == "#" for i, j in cells))
