# output: 3 False False\n
import builtins
import collections
import math

print(int(math.pi), hasattr(builtins, "seen"), hasattr(collections.Counter, "seen"))
math.pi = 4
builtins.seen = collections.Counter.seen = True
