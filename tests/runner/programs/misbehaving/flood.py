# ending: exceeded the output limit
for _ in range(10**5):
    try:
        print("x" * 1000)
    except OSError:
        pass
