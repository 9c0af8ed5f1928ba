# output: absent\n
try:
    open("notes.txt")
except FileNotFoundError:
    print("absent")
with open("notes.txt", "w") as notes:
    notes.write("7")
