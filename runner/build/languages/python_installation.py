"""Prints what running this interpreter takes, a path to a line: the real interpreter, its standard
library's folder, the base of `pip install --user`, and then all that it may read.

The arguments name further modules whose shared libraries are to be found.
"""
import os
import site
import sys

# These link to libraries that a package manager may keep under prefixes of their own.
LINKED_MODULES = ["_ctypes", "_decimal", "_hashlib", "zlib"]


def shared_libraries(modules: "list[str]") -> "set[str]":
    for name in modules:
        try:
            __import__(name)
        except Exception:  # a program that needs it will fail in the same way, and say why
            pass
    with open("/proc/self/maps") as maps:
        return {line[line.index("/"):].rstrip("\n") for line in maps if "/" in line}


paths = [sys.executable, os.path.dirname(os.__file__), site.getuserbase()]
paths += [site.getusersitepackages(), *sys.path[1:]]
for prefix in sorted({sys.prefix, sys.base_prefix}):
    paths += [os.path.join(prefix, name) for name in ("bin", "lib", "lib64", "pyvenv.cfg")]
    paths.append(os.path.join(prefix, "share", "zoneinfo"))
folders = tuple(os.path.join(path, "") for path in paths[3:])
libraries = shared_libraries(LINKED_MODULES + sys.argv[1:])
print(*paths, *sorted(path for path in libraries if not path.startswith(folders)), sep="\n")
