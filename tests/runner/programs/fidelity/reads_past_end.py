# ending: exited with status 1
# output: 3 4\n
# errors: EOFError
while True:
    print(input())
