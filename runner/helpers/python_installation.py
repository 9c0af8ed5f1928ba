"""Prints the real interpreter, its standard library's folder, and the other folders it reads."""
import os
import sys

print(sys.executable)
print(os.path.dirname(os.__file__))
print(sys.prefix)
print(sys.base_prefix)
for folder in sys.path:
    if os.path.basename(folder) in ("site-packages", "dist-packages"):
        print(folder)
