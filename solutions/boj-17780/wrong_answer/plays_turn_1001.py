"""Wrong: a game that ends on turn 1001 prints 1001."""
n, k = map(int, input().split())
width = n + 2
colour = [2] * width
for _ in range(n):
    colour += [2, *map(int, input().split()), 2]
colour += [2] * width
stacks: list[list[int]] = [[] for _ in colour]
cell, step = [], []
for number in range(k):
    r, c, d = map(int, input().split())
    cell.append(r * width + c)
    step.append((1, -1, -width, width)[d - 1])
    stacks[cell[number]].append(number)


def turn_ends_game() -> bool:
    for piece in range(k):
        here = cell[piece]
        moving = stacks[here]
        if moving[0] != piece:
            continue
        if colour[here + step[piece]] == 2:
            step[piece] = -step[piece]
        there = here + step[piece]
        if colour[there] == 2:
            continue
        for carried in moving:
            cell[carried] = there
        stacks[there] += moving[::-1] if colour[there] == 1 else moving
        stacks[here] = []
        if len(stacks[there]) >= 4:
            return True
    return False


turn = 1
while not turn_ends_game():
    if turn > 1000:
        turn = -1
        break
    turn += 1
print(turn)
