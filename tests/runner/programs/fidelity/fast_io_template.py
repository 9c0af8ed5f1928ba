# output: 7\n
import io
import os
import sys


class Writer(io.IOBase):
    pending = b""

    def write(self, text):
        self.pending += text.encode()

    def flush(self):
        os.write(1, self.pending)
        self.pending = b""


sys.stdout = Writer()
line = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline()
print(sum(map(int, line.split())))
