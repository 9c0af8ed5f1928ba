#!/usr/bin/env python3
"""Runs `refute stress`, for its default time, on a class of Python solutions.

One in twenty is wrong on about one input in 50, and as many are right but slow to start. The slow
ones come first, where they would starve the others.
"""
import argparse
import tempfile
from pathlib import Path
from statistics import median

from refute_cli import ROOT, report
from tables import print_heading, print_row

PROBLEM = ROOT / "scripts" / "bench" / "speed" / "array"
RIGHT = (PROBLEM / "solutions" / "accepted" / "scan.py").read_text()
SLOW_START = """\
import time

end = time.process_time() + 0.5
while time.process_time() < end:
    pass
"""
WRONG = """\
import sys
import zlib
from itertools import accumulate

text = sys.stdin.read()
best = max(accumulate(map(int, text.split()[1:]), lambda here, value: max(here, 0) + value))
print(best + (zlib.crc32(text.encode(), {number}) % 50 == 0))
"""


def hand_in(folder: Path, solutions: int) -> None:
    few = solutions // 20
    for number in range(solutions):
        if number < few:
            name, source = "a_slow", SLOW_START + RIGHT
        elif number < solutions - few:
            name, source = "b_right", RIGHT
        else:
            name, source = "c_wrong", WRONG.format(number=number)
        (folder / f"{name}_{number}.py").write_text(f"{source}# {number}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solutions", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "class").mkdir()
        hand_in(folder / "class", options.solutions)
        result = report("stress", folder / "class", "--problem", PROBLEM, "--seed", options.seed,
                        "--out", folder / "saved")
    print_heading("Solutions", "Count", "Refuted", "Thin passes", "Median cases")
    for kind in ("wrong", "right", "slow"):
        rows = [row for row in result["solutions"] if f"_{kind}_" in Path(row["path"]).name]
        print_row(kind, len(rows), sum(row["verdict"] != "OK" for row in rows),
                  sum(row["thin"] for row in rows), f"{median(row['cases'] for row in rows):,.0f}")


if __name__ == "__main__":
    main()
