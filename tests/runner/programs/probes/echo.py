"""Prints its arguments in brackets, and then its input."""
import sys

sys.stdout.write("".join(f"[{word}]" for word in sys.argv[1:]) + sys.stdin.read())
