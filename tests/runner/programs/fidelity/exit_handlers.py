# ending: exited with status 3
# output: main handler destructor
import atexit
import sys


class Farewell:
    def __del__(self):
        sys.stdout.write(" destructor")


farewell = Farewell()
atexit.register(sys.stdout.write, " handler")
sys.stdout.write("main")
sys.exit(3)
