# output: 3 4\n
import mmap
import sys

sys.stdout.buffer.write(mmap.mmap(0, 0, access=mmap.ACCESS_READ).read())
