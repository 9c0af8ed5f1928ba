print("4\n9 9 9 9")
