import sys

got, wanted = (float(open(path).read().split()[1]) for path in sys.argv[2:4])
if abs(got - wanted) > 0.01:
    sys.exit("not within a hundredth")
