#!/usr/bin/env python3
"""Times `refute stress` from the command to its counterexample, as a share of compiling by hand.

Its stderr is a terminal, on which the first confirmed counterexample is shown before it is shrunk.
refute and `g++ -O2` take turns, so that a change in the machine's speed touches both. What
refute leaves running to prepare later builds is waited for, untimed, as a user's pause would.
"""
import argparse
import contextlib
import ctypes
import json
import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from refute_cli import REFUTE, ROOT, children_cpu_seconds
from tables import print_heading, print_row

EDITED_PROBLEM = ROOT / "scripts" / "bench" / "problems" / "route"
EDITED_SOLUTION = EDITED_PROBLEM / "shallow" / "one_way_roads.cpp"
PR_SET_CHILD_SUBREAPER = 36
INPUT_HEADING = b"\ninput"


class Timing(NamedTuple):
    verdict: str
    first: float  # seconds until a counterexample was on the screen
    whole: float  # until the command ended
    cpu: float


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


def time_of_first_counterexample(screen: int) -> float | None:
    """Reads a terminal until its last writer has gone."""
    shown, first = b"", None
    with contextlib.suppress(OSError):
        while more := os.read(screen, 1 << 16):
            shown += more
            if first is None and INPUT_HEADING in shown:
                first = time.monotonic()
    return first


def stress(solution: Path, cache: Path, *options: object) -> Timing:
    os.environ["XDG_CACHE_HOME"] = str(cache)
    screen, terminal = pty.openpty()
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryFile() as report:
        command = [REFUTE, "stress", solution, "--seed", 1, "--out", out, "--json", *options]
        start, cpu = time.monotonic(), children_cpu_seconds()
        with subprocess.Popen(list(map(str, command)), stdout=report, stderr=terminal) as run:
            os.close(terminal)
            first = time_of_first_counterexample(screen)
        end, cpu = time.monotonic(), children_cpu_seconds() - cpu
        os.close(screen)
        if run.returncode not in (0, 1):
            sys.exit(f"refute stress {solution}: exit status {run.returncode}")
        report.seek(0)
        verdict = json.load(report)["solutions"][0]["verdict"]
    wait_for_orphans()
    return Timing(verdict, (first or end) - start, end - start, cpu)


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
    def run(problem: Path, cache: Path) -> Timing:
        return stress(wrong_solution(problem), cache, "--problem", problem, "--testlib", testlib)

    print_heading("Problem", "Verdict", "g++ -O2 in turn", "Empty cache: first", "to the end",
                  "Next problem: first", "to the end")
    shares = []
    with tempfile.TemporaryDirectory() as caches:
        earlier = Path(caches, "last")
        run(problems[-1], earlier)
        for number, problem in enumerate(problems):
            own = Path(caches, str(number))
            empty = run(problem, own)
            by_hand = compile_seconds(programs_of(problem), testlib.parent)
            following = run(problem, earlier)
            shutil.rmtree(earlier)
            earlier = own
            shares.append([seconds / by_hand for seconds in
                           (empty.first, empty.whole, following.first, following.whole)])
            print_row(problem.name, empty.verdict, f"{by_hand:.1f} s",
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
            verdict, _, wall, cpu = stress(edited, Path(folder, "cache"), "--problem", problem)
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
