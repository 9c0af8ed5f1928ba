# output: denied\n
# uncontained: allowed\n
import socket

input()
try:
    socket.socket().connect(("127.0.0.1", int(input())))
    print("allowed")
except PermissionError:
    print("denied")
