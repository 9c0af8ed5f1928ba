#!/usr/bin/env python3
"""Measures how soon `refute stress --no-saved` finds a fault.

corpus   each deep fault in scripts/bench/problems, with and without guidance
shallow  each shallow fault there
turns    the two turn-limit faults of boj-17780, in C++ and in Python

A cell gives the seeds that found the fault, then their median cases and seconds, shrinking
aside.
"""
import argparse
import statistics
import tempfile
from pathlib import Path

from refute_cli import ROOT, report
from tables import print_heading, print_row

MODES = ["random", "answers", "guided"]
# With no time for shrinking, a C++ solution's search keeps this share and examining gets the rest.
NATIVE_SEARCH_SHARE = 0.85


def measure(solution: Path, problem: object, mode: str, options: argparse.Namespace) -> str:
    time = options.time / (NATIVE_SEARCH_SHARE if solution.suffix == ".cpp" else 1)
    budget = ["--time", time, *(["--cases", options.cases] if options.cases else [])]
    cases, seconds = [], []
    for seed in range(1, options.seeds + 1):
        # A folder of its own, so that no run starts from the inputs that another kept.
        with tempfile.TemporaryDirectory() as out:
            result = report("stress", solution, "--problem", problem, "--no-saved", "--out", out,
                            "--search", mode, "--seed", seed, "--shrink-time", 0.001, *budget)
        outcome = result["solutions"][0]
        if outcome["verdict"] == "CE":
            raise SystemExit(outcome["failure"]["message"])
        if outcome["verdict"] != "OK":
            cases.append(outcome["cases"])
            seconds.append(result["seconds"])
    found = f"{len(cases)} of {options.seeds}"
    if not cases:
        return found
    return f"{found}; {statistics.median(cases):,.0f} cases; {statistics.median(seconds):.1f} s"


def print_table(faults: list[tuple[str, Path, object]], options: argparse.Namespace) -> None:
    print_heading("Fault", *(f"`{mode}`" for mode in options.modes))
    for name, solution, problem in faults:
        if options.only in name:
            print_row(name, *(measure(solution, problem, mode, options) for mode in options.modes))


def corpus_faults(depth: str = "deep") -> list[tuple[str, Path, object]]:
    corpus = ROOT / "scripts/bench/problems"
    return [(f"{path.parents[1].name}: {path.stem.replace('_', ' ')}", path, path.parents[1])
            for path in sorted(corpus.glob(f"*/{depth}/*"))]


def shallow_faults() -> list[tuple[str, Path, object]]:
    return corpus_faults("shallow")


def turn_faults() -> list[tuple[str, Path, object]]:
    paths = sorted(ROOT.glob("solutions/boj-17780/wrong_answer/*_turn_*"))
    return [(path.name, path, "boj-17780") for path in paths]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True, dest="command")
    for name, faults, seeds, time, modes in [("corpus", corpus_faults, 1, 10, ["random", "guided"]),
                                             ("shallow", shallow_faults, 20, 10, ["guided"]),
                                             ("turns", turn_faults, 20, 10, ["guided"])]:
        command = commands.add_parser(name)
        command.add_argument("--seeds", type=int, default=seeds, help="default: %(default)s")
        command.add_argument("--time", type=float, default=time,
                             help="seconds for each search; default: %(default)s")
        command.add_argument("--cases", type=int, help="also end each search after so many inputs")
        command.add_argument("--modes", nargs="+", choices=MODES, default=modes)
        command.add_argument("--only", default="", help="the faults whose name contains this")
        command.set_defaults(faults=faults)
    options = parser.parse_args()
    print_table(options.faults(), options)


if __name__ == "__main__":
    main()
