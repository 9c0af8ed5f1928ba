#!/usr/bin/env python3
"""How often `refute stress --generator`, with no format and no validator, gives a legal input
within twice the smallest size. The problems are in generator_problems/."""

import argparse
import contextlib
import importlib
import io
import sys
import tempfile
from pathlib import Path
from typing import Any, Optional
from unittest import mock

import refute_cli
from tables import print_heading, print_row

PROBLEMS = Path(__file__).resolve().parent / "generator_problems"
FAMILIES = ["sequences", "structures"]


def all_problems() -> list[tuple[str, str, Any]]:
    """The family, name and class of each."""
    sys.path.insert(0, str(PROBLEMS))
    return [(family, name, problem) for family in FAMILIES
            for name, problem in vars(importlib.import_module(family)).items()
            if getattr(problem, "smallest", 0)]


def program_text(family: str, name: str, role: str) -> str:
    """One file that needs no other, as a contestant's would be."""
    source = (PROBLEMS / f"{family}.py").read_text()
    lines = [line for line in source.splitlines() if not line.startswith("from contest")]
    return "\n".join([(PROBLEMS / "contest.py").read_text(), *lines, f"{name}().play({role!r})\n"])


def write_program(folder: Path, family: str, name: str, role: str) -> str:
    path = folder / f"{name}_{role}.py"
    path.write_text(program_text(family, name, role))
    return str(path)


def legal_size(problem: Any, text: str) -> Optional[int]:
    """The number of values, a character of a string being one; None if the input is illegal."""
    judge = problem(strict=True)
    with mock.patch("sys.stdin", io.StringIO(text)) as stream:
        with contextlib.suppress(ValueError, EOFError):
            judge.solve(False)
            if stream.read().strip() == "":
                return int(len(text.split()) + judge.characters_beyond_first)
    return None


def stress(folder: Path, family: str, name: str, seed: int) -> Optional[str]:
    wrong, reference, generator = (
        write_program(folder, family, name, role) for role in ["wrong", "right", "generator"])
    report = refute_cli.report(
        "stress", wrong, "--reference", reference, "--generator", generator, "--problem", folder,
        "--seed", seed, "--jobs", 1, "--time", 60, "--out", folder / "saved")
    failure = report["solutions"][0]["failure"]
    return str(failure["input"]) if failure else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the problems to run; all by default")
    parser.add_argument("--seeds", type=int, default=1)
    options = parser.parse_args()
    sizes: list[tuple[Optional[int], int]] = []
    found = 0
    for family, name, problem in all_problems():
        if name not in (options.names or [name]):
            continue
        for seed in range(1, options.seeds + 1):
            with tempfile.TemporaryDirectory() as folder:
                text = stress(Path(folder), family, name, seed)
            found += text is not None
            size = legal_size(problem, text) if text else None
            sizes.append((size, problem.smallest))
            if size != problem.smallest:
                print(f"{name}, seed {seed}: {size} legal values, where {problem.smallest} is the "
                      f"least known: {text!r:.60}", file=sys.stderr)
    legal = [size / least for size, least in sizes if size is not None]
    print_heading("Searches", "Failure found", "Legal", "Within twice the least", "The least")
    print_row(len(sizes), found, len(legal), sum(ratio <= 2 for ratio in legal),
              sum(ratio <= 1 for ratio in legal))


if __name__ == "__main__":
    main()
