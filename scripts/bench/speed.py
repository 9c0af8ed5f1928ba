#!/usr/bin/env python3
"""Measures the cases per second of `refute stress` on small inputs.

loop            against the shell loop in speed/loop.sh, both on one core
jobs            two jobs on two cores against one job on one
harness         refute's own share of the CPU time, and its memory as the cases add up
against OTHER   this refute against another, on inputs from a format and from a generator

The two sides of a ratio take turns, and the median round counts. Each ratio is given for cases per
second and for cases per CPU second; on a busy machine only the second means much.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from refute_cli import REFUTE, ROOT, children_cpu_seconds, report
from tables import print_heading, print_row

HERE = Path(__file__).resolve().parent / "speed"
LANGUAGES = {"C++": ".cpp", "Java": ".java", "Python": ".py"}
CORES = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Problem:
    name: str
    reference: Path
    solutions: Path
    options: tuple[str, ...]

    def solution(self, language: str) -> Path:
        return next((self.solutions / "accepted").glob("*" + LANGUAGES[language]))

    def stress(self, language: str) -> list[str]:
        return ["stress", str(self.solution(language)), "--no-saved", *self.options]


def bundled(name: str, *bounds: str) -> Problem:
    return Problem(name, ROOT / "reference" / name / "reference.cpp", ROOT / "solutions" / name,
                   ("--problem", name, *(f"--max={bound}" for bound in bounds)))


ARRAY = Problem("array", HERE / "array" / "reference.cpp", HERE / "array" / "solutions",
                ("--problem", str(HERE / "array")))
# The generators' folder serves as a problem that has no format.
GENERATED_ARRAY = Problem("array", ARRAY.reference, ARRAY.solutions,
                          ("--problem", str(HERE / "generators"),
                           "--reference", str(ARRAY.reference),
                           "--generator", str(HERE / "generators" / "array.cpp")))
PROBLEMS = [ARRAY, bundled("boj-8972", "R=5", "C=5"), bundled("boj-17780", "N=5", "K=5")]


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    os.sched_setaffinity(0, CORES[-count:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, CORES)


class Rate(NamedTuple):
    per_second: float
    per_cpu_second: float


def refute_rate(command: list[str], seconds: int, cores: int = 1, refute: str = REFUTE) -> Rate:
    report(*command, "--cases", 1, refute=refute)  # fills the build cache
    cpu_before = children_cpu_seconds()
    with on_cores(cores):
        document = report(*command, "--time", seconds, "--jobs", cores, refute=refute)
    result = document["solutions"][0]
    if result["verdict"] != "OK":
        sys.exit(f"{result['path']} got {result['verdict']}")
    cases = result["cases"]
    return Rate(cases / document["seconds"], cases / (children_cpu_seconds() - cpu_before))


def loop_rate(solution: list[str], folder: Path, seconds: int) -> Rate:
    cpu_before = children_cpu_seconds()
    with on_cores(1):
        counts = subprocess.check_output([HERE / "loop.sh", str(seconds), *solution], cwd=folder)
    cases, microseconds = map(int, counts.split())
    return Rate(cases / microseconds * 1e6, cases / (children_cpu_seconds() - cpu_before))


def compile_cpp(source: Path, program: Path) -> None:
    subprocess.run(["g++", "-O2", "-std=gnu++17", source, "-o", program], check=True)


def plain_command(source: Path, folder: Path) -> list[str]:
    """Builds a solution as someone with a shell loop would."""
    if source.suffix == ".py":
        return [sys.executable, str(source)]
    if source.suffix == ".java":
        (folder / "Main.java").write_bytes(source.read_bytes())
        subprocess.run(["javac", "Main.java"], cwd=folder, check=True)
        return ["java", "Main"]
    compile_cpp(source, folder / "solution")
    return ["./solution"]


def print_ratio(label: str, rounds: int, *sides: Callable[[], Rate]) -> None:
    # Each side goes first in every other round, so that a drifting machine favours neither.
    pairs = [[side() for side in sides[::step]][::step] for step in ([1, -1] * rounds)[:rounds]]
    rates = [f"{median(rate.per_second for rate in side):,.0f}" for side in zip(*pairs)]
    ratios = [f"{median(a[clock] / b[clock] for a, b in pairs):.2f}" for clock in range(2)]
    print_row(label, *rates, *ratios)


def against_loop(options: argparse.Namespace) -> None:
    print_heading("Problem", "Solution", "refute", "Shell loop", "Ratio", "By CPU time")
    for problem in PROBLEMS:
        if options.problem not in (None, problem.name):
            continue
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            compile_cpp(HERE / "generators" / f"{problem.name}.cpp", folder / "generator")
            compile_cpp(problem.reference, folder / "reference")
            for language in LANGUAGES:
                command = plain_command(problem.solution(language), folder)
                print_ratio(f"{problem.name} | {language}", options.rounds,
                            partial(refute_rate, problem.stress(language), options.seconds),
                            partial(loop_rate, command, folder, 1))


def two_jobs(options: argparse.Namespace) -> None:
    if len(CORES) < 2:
        sys.exit("Two jobs need two cores.")
    print_heading("Solution", "Two jobs", "One job", "Ratio", "By CPU time")
    for language in LANGUAGES:
        rate = partial(refute_rate, ARRAY.stress(language), options.seconds)
        print_ratio(language, options.rounds, partial(rate, cores=2), rate)


def against_other(options: argparse.Namespace) -> None:
    print_heading("Inputs", "Solution", "This refute", "The other", "Ratio", "By CPU time")
    for inputs, problem in [("format", ARRAY), ("generator", GENERATED_ARRAY)]:
        for language in LANGUAGES:
            rate = partial(refute_rate, problem.stress(language), options.seconds, options.jobs)
            print_ratio(f"{inputs} | {language}", options.rounds, rate,
                        partial(rate, refute=options.other))


def stat_fields(pid: int, *numbers: int) -> list[int]:
    """Numbered as in proc(5)."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return [int(fields[number - 3]) for number in numbers]


def harness(options: argparse.Namespace) -> None:
    report(*ARRAY.stress("C++"), "--cases", 1)  # fills the build cache
    command = [REFUTE, *ARRAY.stress("C++"), "--cases", str(options.cases), "--jobs=1", "--json"]
    megabytes: list[float] = []
    with on_cores(1), subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        while not os.waitid(os.P_PID, run.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            megabytes.append(stat_fields(run.pid, 24)[0] * os.sysconf("SC_PAGESIZE") / 2**20)
            time.sleep(0.1)
        user, system, *children = stat_fields(run.pid, 14, 15, 16, 17)
        cases = json.loads(run.communicate()[0])["solutions"][0]["cases"]
    total = user + system + sum(children)
    step = len(megabytes) / 4
    quarters = [max(megabytes[int(i * step):int((i + 1) * step) + 1]) for i in range(4)]
    print_heading("C++ cases", "refute's code", "refute's system calls", "MB in each quarter")
    print_row(f"{cases:,}", f"{user / total:.0%}", f"{system / total:.0%}",
              ", ".join(f"{size:.0f}" for size in quarters))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True, dest="command")

    def add_ratio(name: str, measure: Callable[[argparse.Namespace], None], rounds: int,
                  seconds: int) -> argparse.ArgumentParser:
        command = commands.add_parser(name)
        command.add_argument("--rounds", type=int, default=rounds, help="default: %(default)s")
        command.add_argument("--seconds", type=int, default=seconds,
                             help="of each refute run; default: %(default)s")
        command.set_defaults(measure=measure)
        return command

    add_ratio("loop", against_loop, rounds=1, seconds=5).add_argument(
        "--problem", choices=[problem.name for problem in PROBLEMS], help="default: all")
    add_ratio("jobs", two_jobs, rounds=1, seconds=4)
    against = add_ratio("against", against_other, rounds=3, seconds=2)
    against.add_argument("other", help="the other executable")
    against.add_argument("--jobs", type=int, default=1, help="and cores; default: %(default)s")
    share = commands.add_parser("harness")
    share.add_argument("--cases", type=int, default=100_000, help="default: %(default)s")
    share.set_defaults(measure=harness)
    options = parser.parse_args()
    options.measure(options)


if __name__ == "__main__":
    main()
