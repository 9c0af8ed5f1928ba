n, m = map(int, input().split())
grid = [input() for _ in range(n)]
r, c = (int(word) - 1 for word in input().split())
print(grid[r].count("#") + sum(row[c] == "#" for row in grid[:r] + grid[r + 1:]))
