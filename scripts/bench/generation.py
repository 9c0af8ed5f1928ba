#!/usr/bin/env python3
"""Measures `refute generate` and `refute validate` on 200,000 values, and on ten times as many.

Times are CPU times summed over the seeds. Each run is interleaved with one of a plain C++ program
that prints as many random numbers with printf, or reads the same file with scanf.
"""
import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from refute_cli import REFUTE
from tables import print_heading, print_row

VALUES = 200_000
GROWTH = 10
FORMATS = {
    "array": "n in {all}..{all}\na[n] in 1..1e9\n",
    "permutation": "n in {all}..{all}\np[n] in 1..n\ndistinct p\n",
    "tree": "n in {half}..{half}\nrepeat n - 1:\n  u, v in 1..n\ntree u, v\n",
    "graph": "n in {quarter}..{quarter}, m in {half}..{half}\nrepeat m:\n  u, v in 1..n\n"
             "graph u, v: simple connected\n",
    "intervals": "n in {half}..{half}\nrepeat n:\n  l in 1..n, r in l..n\n",
}


@dataclass
class Cost:
    seconds: float = 0
    kilobytes: int = 0

    def add_run(self, command: list[object], stdin: Path, stdout: Path) -> None:
        with stdin.open("rb") as source, stdout.open("wb") as sink:
            child = subprocess.Popen([str(word) for word in command], stdin=source, stdout=sink)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            sys.exit(f"{command}: exit status {child.returncode}")
        self.seconds += usage.ru_utime + usage.ru_stime
        self.kilobytes = max(self.kilobytes, usage.ru_maxrss)


def measure(template: str, values: int, folder: Path, seeds: int) -> dict[str, Cost]:
    layout, text, scratch = folder / "input.format", folder / "case.in", folder / "scratch"
    layout.write_text(template.format(all=values, half=values // 2, quarter=values // 4))
    costs = {job: Cost() for job in ("generate", "print", "validate", "read")}
    for seed in range(1, seeds + 1):
        costs["generate"].add_run([REFUTE, "generate", "--format", layout, "--seed", seed],
                                  layout, text)
        costs["print"].add_run([folder / "plain_io", values], layout, scratch)
        costs["validate"].add_run([REFUTE, "validate", "--format", layout, text], layout, scratch)
        costs["read"].add_run([folder / "plain_io"], text, scratch)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = parser.parse_args().seeds
    print_heading("Input", "Command", "ms", "Times plain C++", "Time at 10x", "Memory at 10x")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["g++", "-O2", Path(__file__).with_name("plain_io.cpp"), "-o",
                        folder / "plain_io"], check=True)
        for shape, template in FORMATS.items():
            small = measure(template, VALUES, folder, seeds)
            large = measure(template, GROWTH * VALUES, folder, seeds)
            for job, plain in (("generate", "print"), ("validate", "read")):
                print_row(shape, job, f"{1000 * small[job].seconds / seeds:.0f}",
                          f"{small[job].seconds / small[plain].seconds:.1f}",
                          f"{large[job].seconds / small[job].seconds:.1f}",
                          f"{large[job].kilobytes / small[job].kilobytes:.1f}")


if __name__ == "__main__":
    main()
