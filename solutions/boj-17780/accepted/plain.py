"""New Game, with a list for each occupied cell."""
import sys

STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
RED, BLUE = 1, 2


def ending_turn() -> int:
    numbers = map(int, sys.stdin.read().split())
    size, count = next(numbers), next(numbers)
    colour = {(r + 1, c + 1): next(numbers) for r in range(size) for c in range(size)}
    cells, steps = [], []
    for _ in range(count):
        cells.append((next(numbers), next(numbers)))
        steps.append(STEPS[next(numbers)])
    stacks = {cell: [piece] for piece, cell in enumerate(cells)}

    for turn in range(1, 1001):
        for piece in range(count):
            r, c = cells[piece]
            if stacks[r, c][0] != piece:
                continue
            dr, dc = steps[piece]
            if colour.get((r + dr, c + dc), BLUE) == BLUE:
                dr, dc = steps[piece] = -dr, -dc
            target = r + dr, c + dc
            if colour.get(target, BLUE) == BLUE:
                continue
            moving = stacks.pop((r, c))
            for carried in moving:
                cells[carried] = target
            stacks.setdefault(target, []).extend(moving[::-1] if colour[target] == RED else moving)
            if len(stacks[target]) >= 4:
                return turn
    return -1


print(ending_turn())
