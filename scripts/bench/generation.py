#!/usr/bin/env python3
"""Measures `refute generate` and `refute validate` on 200,000 values, and on ten times as many.

Times are CPU times summed over the seeds. Each run is interleaved with one of a plain C++ program
that prints as many random numbers with printf, or reads those with scanf.
"""
import argparse
import math
import subprocess
import tempfile
from pathlib import Path

from refute_cli import REFUTE, children_cpu_seconds
from tables import print_heading, print_row

VALUES = 200_000
GROWTH = 10
ARRAY = "n in {all}..{all}\n"
PAIRS = "n in {half}..{half}\nrepeat n:\n  "
EDGES = "n in {quarter}..{quarter}, m in {half}..{half}\nrepeat m:\n  u, v in 1..n\ngraph u, v: "
FORMATS = {
    "array": ARRAY + "a[n] in 1..1e9\n",
    "permutation": ARRAY + "p[n] in 1..n\ndistinct p\n",
    "intervals": PAIRS + "l in 1..n, r in l..n\n",
    "neighbours differ": ARRAY + "a[n] in 1..3\nrequire a[i] != a[i + 1]\n",
    "max and gcd": ARRAY + "a[n] in 1..1e9\nx in max(a)..1e9\nrequire gcd(a) == 1\n",
    "free corners": 'n in {side}..{side}\ng[n][n] in "#."\n'
                    'require g[1][1] == "." and g[n][n] == "."\n',
    "symmetric": "n in {side}..{side}\nd[n][n] in 0..1e9\nsymmetric d\n",
    "words": 'n in {fifth}..{fifth}\nw[n][1..9] in "a".."z" words\n',
    "times": PAIRS + 'h in 0..23 width 2 ~ ":" ~ m in 0..59 width 2\n',
    "long integer": "a in 10^({all} - 1)..10^{all}\n",
    "brackets": ARRAY + 's[n] in "()[]"\nbalanced s\n',
    "primes": ARRAY + "p[n] in 2..1e6\nprime p\n",
    "bag": PAIRS + '| "add", x in 1..1e9\n    put x into bag\n  | "drop", y in bag\n'
                   '    take y from bag\n  | "pop"\n    take from bag\n',
    "tree": "n in {half}..{half}\nrepeat n - 1:\n  u, v in 1..n\ntree u, v\n",
    "parents": ARRAY + "p[n] in 0..n\ntree p\n",
    "connected graph": EDGES + "simple connected\n",
    "graph with a path": EDGES + "directed simple from 1 to n\n",
    "all reached": EDGES + "directed simple from 1\n",
    "bipartite graph": EDGES + "simple bipartite\n",
    "convex polygon": PAIRS + "x, y in -1e9..1e9\npolygon x, y: convex\n",
    "simple polygon": PAIRS + "x, y in -1e9..1e9\npolygon x, y: simple\n",
}


def cpu_seconds(command: list[object], stdin: Path, stdout: Path) -> float:
    before = children_cpu_seconds()
    with stdin.open("rb") as source, stdout.open("wb") as sink:
        subprocess.run([str(word) for word in command], stdin=source, stdout=sink, check=True)
    return children_cpu_seconds() - before


def measure(template: str, values: int, folder: Path, seeds: int) -> dict[str, float]:
    layout, text, scratch = folder / "input.format", folder / "case.in", folder / "scratch"
    numbers = folder / "numbers"
    layout.write_text(template.format(all=values, half=values // 2, quarter=values // 4,
                                      fifth=values // 5, side=math.isqrt(values)))
    costs = dict.fromkeys(("generate", "print", "validate", "read"), 0.0)
    for seed in range(1, seeds + 1):
        costs["generate"] += cpu_seconds([REFUTE, "generate", "--format", layout, "--seed", seed],
                                         layout, text)
        costs["print"] += cpu_seconds([folder / "plain_io", values], layout, numbers)
        costs["validate"] += cpu_seconds([REFUTE, "validate", "--format", layout, text],
                                         layout, scratch)
        costs["read"] += cpu_seconds([folder / "plain_io"], numbers, scratch)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("only", nargs="*", help="names of inputs; the default is all")
    options = parser.parse_args()
    print_heading("Input", "Generate: times plain C++", "at 10x the size",
                  "Validate: times plain C++", "at 10x the size")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["g++", "-O2", Path(__file__).with_name("plain_io.cpp"), "-o",
                        folder / "plain_io"], check=True)
        for shape in options.only or FORMATS:
            small = measure(FORMATS[shape], VALUES, folder, options.seeds)
            large = measure(FORMATS[shape], GROWTH * VALUES, folder, options.seeds)
            print_row(shape, *(f"{ratio:.1f}"
                               for job, plain in (("generate", "print"), ("validate", "read"))
                               for ratio in (small[job] / small[plain], large[job] / small[job])))


if __name__ == "__main__":
    main()
