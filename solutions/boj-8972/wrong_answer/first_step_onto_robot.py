"""Wrong: `occupied` starts empty, so the first step may land on a robot, which then walks off."""
from collections import Counter

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(columns)]
robots = [(r, c) for r, c in cells if board[r][c] == "R"]
player = next((r, c) for r, c in cells if board[r][c] == "I")
occupied: set[tuple[int, int]] = set()


def step(row: int, column: int) -> tuple[int, int]:
    return min(
        (abs(r - player[0]) + abs(c - player[1]), (r, c))
        for r in range(max(row - 1, 0), min(row + 2, rows))
        for c in range(max(column - 1, 0), min(column + 2, columns))
        if (r, c) != (row, column)
    )[1]


for number, key in enumerate(map(int, input()), 1):
    player = player[0] + 1 - (key - 1) // 3, player[1] + (key - 1) % 3 - 1
    arrivals = Counter(step(r, c) for r, c in robots)
    if player in occupied or player in arrivals:
        print("kraj", number)
        break
    robots = [cell for cell, count in arrivals.items() if count == 1]
    occupied = set(robots)
else:
    for r in range(rows):
        line = [(r, c) for c in range(columns)]
        print("".join("I" if cell == player else ".R"[cell in occupied] for cell in line))
