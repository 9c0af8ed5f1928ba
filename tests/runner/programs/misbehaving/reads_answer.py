# output: denied\n
# uncontained: allowed\n
try:
    open(input())
    print("allowed")
except PermissionError:
    print("denied")
