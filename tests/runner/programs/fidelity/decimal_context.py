# output: 28\n
from decimal import getcontext

print(getcontext().prec)
getcontext().prec = 5
