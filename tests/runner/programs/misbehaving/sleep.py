# ending: exceeded the time limit
# wall: 0.1
import time

time.sleep(20)
