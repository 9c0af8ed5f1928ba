# output: False\n
from collections import Counter

print(hasattr(Counter, "seen"))
Counter.seen = True
