print(" ".join(input().split()))
