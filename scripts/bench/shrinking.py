#!/usr/bin/env python3
"""Builds and runs tests/quality/shrink_benchmark, and sums up each of its sets of faults.

BUILD names the configured build folder; the default is build/. For a row for each fault, or for one
fault's misses and passes, run the program itself: shrink_benchmark [SET_OR_FAULT] [SEEDS].
"""
import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

from refute_cli import ROOT
from tables import print_heading, print_row

BUILD = Path(os.environ.get("BUILD", ROOT / "build"))
ROW = re.compile(r"found +(?P<found>\d+)/(?P<tried>\d+) +least +(?P<least>\d+) .* "
                 r"runs +(?P<runs>[\d.]+) .* CPU s each  (?P<start>\w*)")


def measure(seeds: int, *sets: str) -> list[re.Match[str]]:
    program = BUILD / "tests/quality/shrink_benchmark"
    outputs = [subprocess.check_output([program, name, str(seeds)], text=True) for name in sets]
    return list(ROW.finditer("".join(outputs)))


def print_summary(label: str, rows: list[re.Match[str]]) -> None:
    tried, found, least = (sum(int(row[key]) for row in rows)
                           for key in ("tried", "found", "least"))
    runs = [float(row["runs"]) for row in rows if int(row["found"]) > 0]
    print_row(f"{len(rows)} {label}", f"{found:,} of {tried:,}", f"{least:,}",
              f"{min(runs):,.0f} to {max(runs):,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10,
                        help="for each fault, and a fifth as many for a large input; default: 10")
    seeds = parser.parse_args().seeds
    subprocess.run(["cmake", "--build", BUILD, "--target", "shrink_benchmark"], stdout=sys.stderr,
                   check=True)
    print_heading("Faults", "Failures found", "Shrunk to the least", "Mean runs, by fault")
    planted = measure(seeds, "tuning", "later")
    print_summary("planted, from a search", [row for row in planted if row["start"] != "brought"])
    print_summary("planted, from a long input",
                  [row for row in planted if row["start"] == "brought"])
    print_summary("shrinking challenges", measure(seeds, "challenges"))
    print_summary("in large inputs", measure(max(1, seeds // 5), "large"))


if __name__ == "__main__":
    main()
