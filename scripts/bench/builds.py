#!/usr/bin/env python3
"""Times `refute stress` from the command to its counterexample, as a share of compiling by hand.

refute and `g++ -O2` take turns, so that a change in the machine's speed touches both. What
refute leaves running to prepare later builds is waited for, untimed, as a user's pause would.
"""
import argparse
import contextlib
import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from refute_cli import ROOT, children_cpu_seconds, report
from tables import print_heading, print_row

EDITED_PROBLEM = ROOT / "scripts" / "bench" / "problems" / "route"
EDITED_SOLUTION = EDITED_PROBLEM / "shallow" / "one_way_roads.cpp"
PR_SET_CHILD_SUBREAPER = 36


def wait_for_orphans() -> None:
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()


def compile_seconds(sources: list[Path], include: Path | None = None) -> float:
    options = ["-I", str(include)] if include else []
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        for source in sources:
            subprocess.run(["g++", "-O2", "-w", *options, str(source), "-o", f"{folder}/program"],
                           check=True)
        return time.monotonic() - start


def stress(solution: Path, cache: Path, *options: object) -> tuple[str, float, float]:
    """The verdict, and the wall and CPU seconds that it took."""
    os.environ["XDG_CACHE_HOME"] = str(cache)
    with tempfile.TemporaryDirectory() as out:
        wall, cpu = time.monotonic(), children_cpu_seconds()
        document = report("stress", solution, "--seed", 1, "--out", out, *options)
        wall, cpu = time.monotonic() - wall, children_cpu_seconds() - cpu
    wait_for_orphans()
    return document["solutions"][0]["verdict"], wall, cpu


def wrong_solution(problem: Path) -> Path:
    rejected = sorted(problem.glob("rejected*.cpp"))
    if not rejected:
        sys.exit(f"{problem} has no rejected*.cpp")
    return rejected[0]


def programs_of(problem: Path) -> list[Path]:
    """The C++ programs that it takes to test one wrong solution."""
    helpers = [source for name in ("generator", "singlegen", "validator", "checker")
               for source in sorted(problem.glob(f"{name}*.cpp"))]
    return [wrong_solution(problem), *sorted(problem.glob("correct*.cpp"))[:1], *helpers]


def time_problems(problems: list[Path], testlib: Path) -> None:
    """Each with an empty cache, and with the cache that the problem before it alone has left."""
    def run(problem: Path, cache: Path) -> tuple[str, float, float]:
        return stress(wrong_solution(problem), cache, "--problem", problem, "--testlib", testlib)

    print_heading("Problem", "Verdict", "g++ -O2 in turn", "Empty cache", "Next problem")
    shares = []
    with tempfile.TemporaryDirectory() as caches:
        earlier = Path(caches, "last")
        run(problems[-1], earlier)
        for number, problem in enumerate(problems):
            own = Path(caches, str(number))
            verdict, empty, _ = run(problem, own)
            by_hand = compile_seconds(programs_of(problem), testlib.parent)
            _, following, _ = run(problem, earlier)
            shutil.rmtree(earlier)
            earlier = own
            shares.append((empty / by_hand, following / by_hand))
            print_row(problem.name, verdict, f"{by_hand:.1f} s",
                      *(f"{share:.2f}" for share in shares[-1]))
    print_row("median", "", "", *(f"{statistics.median(column):.2f}" for column in zip(*shares)))


def time_edits(solution: Path, problem: Path, edits: int) -> None:
    """The first run, which fills the cache, is not counted."""
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        edited = Path(folder, solution.name)
        for edit in range(edits + 1):
            edited.write_bytes(f"#include <bits/stdc++.h>\nint edit_{edit};\n".encode()
                               + solution.read_bytes())
            verdict, wall, cpu = stress(edited, Path(folder, "cache"), "--problem", problem)
            if verdict in ("OK", "CE"):
                sys.exit(f"{solution} was not refuted")
            by_hand = compile_seconds([edited])
            figures.append((by_hand, wall / by_hand, cpu / by_hand))
    by_hand, wall, cpu = [statistics.median(column) for column in zip(*figures[1:])]
    print_heading("g++ -O2", "Wall, as a share of it", "CPU, as a share of it")
    print_row(f"{by_hand:.2f} s", f"{wall:.2f}", f"{cpu:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", type=Path,
                        help="two or more testcase.ac folders, each with a rejected*.cpp; "
                             "with none, an edited solution is timed instead")
    parser.add_argument("--testlib", type=Path, help="the testlib.h that the problems need")
    parser.add_argument("--edited", nargs=2, type=Path, metavar=("SOLUTION", "PROBLEM"),
                        default=(EDITED_SOLUTION, EDITED_PROBLEM),
                        help="a wrong C++ solution and its problem; default: a bundled pair")
    parser.add_argument("--edits", type=int, default=7, help="default: %(default)s")
    options = parser.parse_args()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if not options.problems:
        time_edits(options.edited[0], options.edited[1], options.edits)
    elif len(options.problems) < 2 or not options.testlib:
        parser.error("name at least two problems, and --testlib")
    else:
        time_problems(options.problems, options.testlib)


if __name__ == "__main__":
    main()
