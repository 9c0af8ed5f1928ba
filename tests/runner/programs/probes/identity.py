"""Prints its process id, and whether a server has called it."""
import sys

print(open("/proc/self/stat").read().split()[0], sys._getframe().f_back is not None)
