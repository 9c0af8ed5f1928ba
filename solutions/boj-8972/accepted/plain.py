"""Crazy Arduino, with the robots as a set of cells."""
import sys
from collections import Counter


def outcome(board: list[str], moves: str) -> str:
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    robots = {(r, c) for r, c in cells if board[r][c] == "R"}
    row, column = next((r, c) for r, c in cells if board[r][c] == "I")
    for number, key in enumerate(moves, 1):
        row += (key in "123") - (key in "789")
        column += (key in "369") - (key in "147")
        arrivals = Counter(
            (r + (r < row) - (r > row), c + (c < column) - (c > column)) for r, c in robots
        )
        # A robot that the player steps on stays where it is, so this covers both ways to lose.
        if (row, column) in arrivals:
            return f"kraj {number}"
        robots = {cell for cell, count in arrivals.items() if count == 1}
    picture = [["."] * len(line) for line in board]
    for r, c in robots:
        picture[r][c] = "R"
    picture[row][column] = "I"
    return "\n".join(map("".join, picture))


words = sys.stdin.read().split()
print(outcome(words[2:-1], words[-1]))
