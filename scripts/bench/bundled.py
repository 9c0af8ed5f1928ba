#!/usr/bin/env python3
"""Compares each bundled problem's optimized solution with its reference on the worst inputs.

A run is mostly process start-up, so beside the interleaved CPU time of whole processes this counts
the instructions executed in main, where valgrind is installed.
"""
import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from refute_cli import ROOT
from tables import print_heading, print_row


def lone_pieces(lane_lengths: list[int]) -> str:
    """New Game: each piece runs up and down a lane of its own, so all move in all 1000 turns."""
    lanes = lane_lengths + [12] * (12 - len(lane_lengths))
    board = [" ".join("0" * length + "2" * (12 - length)) for length in lanes]
    pieces = [f"{row + 1} 1 1" for row in range(len(lane_lengths))]
    return "\n".join([f"12 {len(pieces)}", *board, *pieces, ""])


def worst_inputs() -> dict[str, dict[str, str]]:
    def stored(problem: str, name: str) -> str:
        return (ROOT / "problems" / problem / "regressions" / f"{name}.in").read_text()

    empty_board = ["100 100", "I" + "." * 99, *["." * 100] * 99, "5" * 100, ""]
    return {
        "boj-17780": {
            "ten pieces, no state repeats": lone_pieces(list(range(3, 13))),
            "ten pieces, a cycle of 22 turns": lone_pieces([12] * 10),
            "ends on turn 1000": stored("boj-17780", "turn1000"),
        },
        "boj-8972": {
            "dense 100x100 board": stored("boj-8972", "dense"),
            "empty 100x100 board, 100 moves": "\n".join(empty_board),
        },
    }


def build(source: Path, program: Path) -> Path:
    subprocess.run(["g++", "-O2", "-static", "-std=gnu++17", source, "-o", program], check=True)
    return program


def cpu_seconds(program: Path, case: Path) -> float:
    redirections = [(os.POSIX_SPAWN_OPEN, 0, str(case), os.O_RDONLY, 0),
                    (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    child = os.posix_spawn(program, (program,), os.environ, file_actions=redirections)
    usage = os.wait4(child, 0)[2]
    return float(usage.ru_utime + usage.ru_stime)


def instructions(program: Path, text: str) -> int:
    log = subprocess.run(["valgrind", "--tool=callgrind", "--toggle-collect=main",
                          f"--callgrind-out-file={program}.profile", program],
                         input=text, text=True, capture_output=True, check=True).stderr
    return int(re.findall(r"Collected : (\d+)", log)[0])


def compare(programs: list[Path], case: Path, rounds: int) -> str:
    text = case.read_text()
    if len({subprocess.check_output(program, input=text, text=True) for program in programs}) > 1:
        raise SystemExit(f"the programs disagree on\n{text}")
    times = [[cpu_seconds(program, case) for program in programs] for _ in range(rounds)]
    slow, fast = (statistics.mean(column) * 1000 for column in zip(*times))
    cells = f"{slow:.2f} / {fast:.2f} = {slow / fast:.1f}"
    if not shutil.which("valgrind"):
        return f"{cells} | no valgrind"
    many, few = (instructions(program, text) for program in programs)
    return f"{cells} | {many:,} / {few:,} = {many / few:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="default: %(default)s")
    rounds = parser.parse_args().rounds
    print_heading("Problem", "Input", "CPU ms, reference / optimized", "Instructions in `main`")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for problem, inputs in worst_inputs().items():
            sources = [ROOT / "reference" / problem / "reference.cpp",
                       ROOT / "solutions" / problem / "accepted" / "optimized.cpp"]
            programs = [build(source, scratch / source.stem) for source in sources]
            for name, text in inputs.items():
                case = scratch / "case.in"
                case.write_text(text)
                print_row(problem, name, compare(programs, case, rounds))


if __name__ == "__main__":
    main()
