# output: computed 1 1\n
from functools import lru_cache


@lru_cache(maxsize=None)
def one(calls=[]):
    print("computed", end=" ")
    calls.append(None)
    return len(calls)


print(one(), one())
