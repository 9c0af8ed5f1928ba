n, m = map(int, input().split())
grid = [input() for _ in range(n)]
r, c = (int(word) - 1 for word in input().split())
print(sum(grid[i][j] == "#" for i in range(n) for j in range(m) if i == r or j == c))
