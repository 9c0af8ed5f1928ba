# ending: exceeded the memory limit
cells = [0] * 10**17
