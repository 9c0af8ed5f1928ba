#!/usr/bin/env python3
"""Times `refute test` on a class of solutions against a shell loop on the same cores.

The class is copies of the accepted boj-8972 solutions, so that no case is ever skipped: 60% C++,
20% Java and 20% Python. Builds are left out on both sides. Memory is the peak, over samples, of the
proportional set sizes of refute and all that it started.
"""
import argparse
import collections
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from refute_cli import REFUTE, ROOT, report
from tables import print_heading, print_row

ACCEPTED = ROOT / "solutions" / "boj-8972" / "accepted"
MIX = ["optimized.cpp", "plain.java", "optimized.cpp", "plain.py", "optimized.cpp"]
LOOP = """
for input in samples/*.in; do
  $1 < "$input" | cmp -s - "${input%.in}.ans" || exit 1
done
"""
SAMPLE_SECONDS = 0.25


def write_class(count: int, distinct: bool) -> list[str]:
    """Fills solutions/, and returns the command that the shell loop runs for each solution."""
    subprocess.run(["g++", "-O2", "-static", ACCEPTED / MIX[0], "-o", "native"], check=True)
    shutil.copy(ACCEPTED / "plain.java", "Main.java")
    subprocess.run(["javac", "Main.java"], check=True)
    commands = []
    for index in range(count):
        original = ACCEPTED / MIX[index % len(MIX)]
        copy = Path("solutions", f"{index:04}", original.name)
        copy.parent.mkdir(parents=True)
        comment = f"{'#' if copy.suffix == '.py' else '//'} {index}\n" if distinct else ""
        copy.write_text(original.read_text() + comment)
        commands.append({".cpp": "./native", ".java": "java -XX:+UseSerialGC Main",
                         ".py": f"{sys.executable} {copy}"}[copy.suffix])
    return commands


def time_loop(commands: list[str], jobs: int) -> float:
    start = time.monotonic()
    subprocess.run(["xargs", "-d", "\n", "-n1", f"-P{jobs}", "sh", "-c", LOOP, "loop"],
                   input="\n".join(commands), text=True, check=True)
    return time.monotonic() - start


def kilobytes_of(pid: str) -> int:
    """A process that has ended counts as nothing."""
    try:
        usage = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
        return int(usage[usage.index("Pss:") + 1])
    except (OSError, ValueError):
        return 0


def kilobytes_below(pid: int) -> int:
    """Of a process and its descendants."""
    children = collections.defaultdict(list)
    for line in subprocess.check_output(["ps", "-eo", "pid=,ppid="], text=True).splitlines():
        child, parent = line.split()
        children[parent].append(child)
    family = [str(pid)]
    for member in family:
        family += children[member]
    return sum(map(kilobytes_of, family))


def time_refute(jobs: int, runs_wanted: int) -> tuple[float, int]:
    """Seconds, and peak kilobytes."""
    start = time.monotonic()
    peak = 0
    with Path("report.json").open("w") as output, subprocess.Popen(
            [REFUTE, "test", "--no-resume", "--jobs", str(jobs), "--json"], stdout=output) as run:
        while run.returncode is None:
            peak = max(peak, kilobytes_below(run.pid))
            try:
                run.wait(SAMPLE_SECONDS)
            except subprocess.TimeoutExpired:
                continue
    seconds = time.monotonic() - start
    runs = sum(each["cases"] for each in json.loads(Path("report.json").read_text())["solutions"])
    if run.returncode != 0 or runs != runs_wanted:
        sys.exit(f"refute made {runs} runs of {runs_wanted}, with exit status {run.returncode}")
    return seconds, peak


def measure(options: argparse.Namespace) -> None:
    report("generate", "--problem", "boj-8972", "--seed", 1, "--cases", options.cases,
           "--out", "samples")
    cases = len({case.read_text() for case in Path("samples").glob("*.in")})
    commands = write_class(options.solutions, options.distinct)
    report("test", "--jobs", options.jobs)
    print_heading("Solutions", "Cases", "Jobs", "Share of the loop's time", "Memory")
    for _ in range(options.rounds):
        seconds, peak = time_refute(options.jobs, options.solutions * cases)
        share = "-" if options.no_loop else f"{seconds / time_loop(commands, options.jobs):.2f}"
        print_row(options.solutions, cases, options.jobs, share, f"{peak // 1024} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solutions", type=int, default=40)
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--distinct", action="store_true", help="make each copy a separate build")
    parser.add_argument("--no-loop", action="store_true", help="measure only refute")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))
        measure(options)


if __name__ == "__main__":
    main()
