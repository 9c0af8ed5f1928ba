#!/usr/bin/env python3
"""Times `refute stress` from source to shrunk counterexample, with an empty and a full cache.

Each row is the median of its rounds, in wall seconds and in CPU seconds of all processes.
"""
import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from refute_cli import ROOT, children_cpu_seconds, report
from tables import print_heading, print_row

PROBLEM = "boj-8972"
SOLUTION = ROOT / "solutions" / PROBLEM / "wrong_answer" / "loss_on_last_move.java"


def refutation_seconds(solution: Path, seed: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as out:
        wall, cpu = time.monotonic(), children_cpu_seconds()
        document = report("stress", solution, "--problem", PROBLEM, "--no-saved", "--seed", seed,
                          "--out", out)
        if document["solutions"][0]["verdict"] != "WA":
            sys.exit(f"{solution} was not refuted")
        return time.monotonic() - wall, children_cpu_seconds() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solution", nargs="?", type=Path, default=SOLUTION,
                        help=f"a wrong solution to {PROBLEM}; default: a bundled one in Java")
    parser.add_argument("--rounds", type=int, default=3, help="default: %(default)s")
    options = parser.parse_args()

    rounds: dict[str, list[tuple[float, float]]] = {"empty": [], "full": []}
    for seed in range(1, options.rounds + 1):
        with tempfile.TemporaryDirectory() as cache:
            os.environ["XDG_CACHE_HOME"] = cache
            for figures in rounds.values():
                figures.append(refutation_seconds(options.solution, seed))

    print_heading("Cache", "Wall", "CPU")
    for name, figures in rounds.items():
        wall, cpu = map(statistics.median, zip(*figures))
        print_row(name, f"{wall:.1f} s", f"{cpu:.1f} s")


if __name__ == "__main__":
    main()
