# ending: exited with status 4
# output: flushed\n
import os

print("flushed", flush=True)
print("lost")
os._exit(4)
