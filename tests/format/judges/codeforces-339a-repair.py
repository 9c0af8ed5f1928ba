print("+".join(input()[::2].replace("+", "1")))
