#!/usr/bin/env python3
"""Runs plain `refute stress` on the faults that need a large, hostile or rare input.

Each problem in scripts/bench/hard has its solutions in folders named for the right result:
wrong_answer, time_limit_exceeded, suspected (a suspicion, or a failure) and accepted (the correct
twins, which must pass with no suspicion). A row gives the seeds with that result, and their median
seconds, shrinking aside.
"""
import argparse
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from refute_cli import ROOT, report
from tables import print_heading, print_row

Outcome = dict[str, Any]
IS_RIGHT: dict[str, Callable[[Outcome], object]] = {
    "wrong_answer": lambda outcome: outcome["verdict"] == "WA",
    "time_limit_exceeded": lambda outcome: outcome["verdict"] == "TLE",
    "suspected": lambda outcome: outcome["verdict"] != "OK" or bool(outcome.get("suspicions")),
    "accepted": lambda outcome: outcome["verdict"] == "OK" and not outcome.get("suspicions"),
}


def seconds_to_right_result(solution: Path, seed: int, time: float) -> float | None:
    with tempfile.TemporaryDirectory() as out:
        result = report("stress", solution, "--problem", solution.parents[1], "--no-saved",
                        "--out", out, "--seed", seed, "--time", time, "--shrink-time", 0.001)
    outcome = result["solutions"][0]
    if outcome["verdict"] == "CE":
        raise SystemExit(outcome["failure"]["message"])
    return float(result["seconds"]) if IS_RIGHT[solution.parent.name](outcome) else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=10, help="default: %(default)s")
    parser.add_argument("--twin-seeds", type=int, default=1,
                        help="for the correct twins, which take all the time; default: %(default)s")
    parser.add_argument("--time", type=float, default=30,
                        help="seconds for each search; default: %(default)s")
    parser.add_argument("--only", default="", help="the solutions whose path contains this")
    parser.add_argument("--problems", type=Path, default=ROOT / "scripts/bench/hard", metavar="DIR",
                        help="another folder of such problems")
    options = parser.parse_args()
    print_heading("Problem", "Solution", "Right result", "Seeds", "Seconds")
    for solution in sorted(options.problems.glob("*/*/*")):
        right = solution.parent.name
        seeds = options.twin_seeds if right == "accepted" else options.seeds
        if right not in IS_RIGHT or seeds == 0 or options.only not in str(solution):
            continue
        runs = [seconds_to_right_result(solution, seed + 1, options.time) for seed in range(seeds)]
        hits = [seconds for seconds in runs if seconds is not None]
        print_row(solution.parents[1].name, solution.name, right.replace("_", " "),
                  f"{len(hits)} of {seeds}", f"{statistics.median(hits):.1f}" if hits else "")


if __name__ == "__main__":
    main()
