# ending: exceeded the memory limit
blocks = [b"x" * (n + 10**6) for n in range(500)]
