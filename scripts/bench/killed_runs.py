#!/usr/bin/env python3
"""Kills `refute stress` with SIGKILL at random moments, and checks what each run leaves.

Every case that was reported as saved must be there, every saved case must be whole, no child may
live on, and the next run must work in the same folder. Exits with 1 if any of that fails.
"""
import argparse
import ctypes
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from refute_cli import REFUTE, ROOT, report

PROBLEM = "boj-8972"
SOLUTIONS = sorted(ROOT.glob(f"solutions/{PROBLEM}/wrong_answer/*.cpp"))
CORRECT_SOLUTION = ROOT / "solutions" / PROBLEM / "accepted" / "plain.py"
PR_SET_CHILD_SUBREAPER = 36
# Far more than the kernel needs to deliver a signal, even on a busy machine.
ORPHAN_GRACE_SECONDS = 10


def stress(out: Path, seed: int) -> list[str]:
    return ["stress", *map(str, SOLUTIONS), "--problem", PROBLEM, "--no-saved",
            "--seed", str(seed), "--out", str(out)]


def output_until_killed(out: Path, seed: int, seconds: float) -> tuple[str, bool]:
    """What the run printed, and whether the signal came before its end."""
    with tempfile.TemporaryFile("w+") as log:
        with subprocess.Popen([REFUTE, *stress(out, seed)], stdout=log, stderr=log) as run:
            time.sleep(seconds)
            run.kill()
        log.seek(0)
        return log.read(), run.returncode < 0


def orphans_end() -> bool:
    """As the subreaper, this process inherits whatever the killed run had started."""
    deadline = time.monotonic() + ORPHAN_GRACE_SECONDS
    while time.monotonic() < deadline:
        try:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                time.sleep(0.01)
        except ChildProcessError:
            return True
    return False


def is_whole(case: Path) -> bool:
    answer = case.with_suffix(".ans")
    if not answer.exists() or not case.read_text().endswith("\n"):
        return False
    run = subprocess.run([sys.executable, CORRECT_SOLUTION], input=case.read_text(), text=True,
                         capture_output=True, check=False)
    return run.returncode == 0 and run.stdout == answer.read_text()


def damage(out: Path, reported: list[str]) -> list[str]:
    faults = [] if orphans_end() else ["a child lives on"]
    faults += [f"{path} was reported but is gone" for path in reported if not Path(path).exists()]
    cases = list(out.rglob("*.in"))
    faults += [f"{case} is not whole" for case in cases if not is_whole(case)]
    verdicts = {result["verdict"] for result in report(*stress(out, 0))["solutions"]}
    if verdicts != {"WA"}:
        faults.append(f"the next run gave {verdicts}")
    return faults + [f"the next run removed {case}" for case in cases if not case.exists()]


def seconds_of_a_run(out: Path) -> float:
    report(*stress(out, 0))  # fills the build cache
    start = time.monotonic()
    report(*stress(out, 0))
    return time.monotonic() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="how many to kill; default: 100")
    runs = parser.parse_args().runs
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    moments = random.Random(1)
    started = killed = saved = failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TMPDIR"] = scratch  # a killed run cannot remove its scratch folders
        # Some moments fall after the end, so that those just before it are tried too.
        latest = 1.2 * seconds_of_a_run(Path(scratch, "warm-up"))
        while killed < runs:
            started += 1
            out = Path(scratch, f"run-{started}")
            output, was_killed = output_until_killed(out, started, moments.uniform(0, latest))
            reported = re.findall(rf"{re.escape(str(out))}\S*\.in\b", output)
            killed += was_killed
            saved += len(list(out.rglob("*.in"))) if was_killed else 0
            for fault in damage(out, reported):
                failed += 1
                print(f"seed {started}: {fault}")
    print(f"{killed} of {started} runs were killed, leaving {saved} saved cases; {failed} faults")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
