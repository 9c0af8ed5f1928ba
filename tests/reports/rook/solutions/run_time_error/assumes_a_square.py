n, m = map(int, input().split())
grid = [input() for _ in range(n)]
r, c = (int(word) - 1 for word in input().split())
column = [grid[i][c] for i in range(max(n, m)) if i != r]
print(grid[r].count("#") + column.count("#"))
