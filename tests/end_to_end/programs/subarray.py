def read():
    input()
    return [int(word) for word in input().split()]


def best_run(values):
    best, total = values[0], 0
    for value in values:
        total = max(total, 0) + value
        best = max(best, total)
    return best
