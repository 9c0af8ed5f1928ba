"""Prints the real interpreter, its standard library's folder, and whatever else it may read."""
import os
import sys

print(sys.executable)
print(os.path.dirname(os.__file__))
for folder in sys.path[1:]:
    print(folder)
for prefix in sorted({sys.prefix, sys.base_prefix}):
    for name in ("bin", "lib", "lib64", "pyvenv.cfg"):
        print(os.path.join(prefix, name))
