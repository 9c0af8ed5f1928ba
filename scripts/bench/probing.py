#!/usr/bin/env python3
"""Probes the validators of problem folders that have no format, or refutes their solutions.

Use an empty XDG_CACHE_HOME/refute/formats to time the probing, as its results are cached.
"""
import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from refute_cli import REFUTE


def run(*arguments: object) -> dict[str, Any]:
    """The JSON report, whatever the exit status."""
    ended = subprocess.run([REFUTE, *map(str, arguments), "--seed", "1", "--json"],
                           capture_output=True, text=True, check=False)
    document: dict[str, Any] = json.loads(ended.stdout)
    return document


def probe(problem: Path, options: list[str]) -> list[str]:
    """Prints the format, to be read against the validator, and the size of its largest input."""
    report = run("generate", "--problem", problem, "--largest", *options)
    source = report.get("format") or ""
    outcome = ("no format" if not source else "no legal input" if report.get("error")
               else "with guesses" if "# guess:" in source else "settled")
    print(f"{problem.name}: {outcome}, {report.get('seconds', 0):.1f} s, "
          f"{len(report.get('generated') or '')} bytes")
    for line in source.splitlines() or report.get("notes", []):
        print(f"    {line}")
    return [outcome]


def stress(problem: Path, options: list[str]) -> list[str]:
    """Prints the verdicts of the folder's own solutions."""
    with tempfile.TemporaryDirectory() as out:
        report = run("stress", "--problem", problem, "--no-saved", "--out", out, *options)
    if report.get("error"):
        print(f"{problem.name}: error: {report['error']['message'][:200]}")
        return ["error"]
    outcomes = []
    for solution in report["solutions"]:
        name, verdict = Path(solution["path"]).name, solution["verdict"]
        print(f"{problem.name}/{name}: {verdict} after {solution['cases']} cases")
        kind = "wrong" if name.startswith("rejected") else "correct"
        outcomes.append(f"{kind}, {'passed' if verdict == 'OK' else 'refuted'}")
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to refute.")
    parser.add_argument("problems", nargs="+", type=Path)
    parser.add_argument("--stress", action="store_true",
                        help="run the solutions; those named rejected* are the wrong ones")
    arguments, options = parser.parse_known_args()
    totals: Counter[str] = Counter()
    for problem in arguments.problems:
        totals.update((stress if arguments.stress else probe)(problem, options))
    print("; ".join(f"{outcome}: {count}" for outcome, count in sorted(totals.items())))


if __name__ == "__main__":
    main()
