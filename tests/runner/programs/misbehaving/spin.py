# ending: exceeded the time limit
# seconds: 0.1
for _ in range(10**9):
    pass
