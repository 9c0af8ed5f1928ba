# output: parent\n
import os
import time

if os.fork() == 0:
    time.sleep(20)
print("parent")
