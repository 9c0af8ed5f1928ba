#!/usr/bin/env python3
"""Runs the commands of docs/benchmarks.md, and prints the table of each as Markdown.

It takes about twenty minutes, and wants an idle machine. REFUTE names the executable, and BUILD the
configured build folder; the default is build/.
"""
import argparse
import re
import shlex
import subprocess
import sys
import time

from refute_cli import ROOT

PAGE = ROOT / "docs" / "benchmarks.md"
# An indented command, an empty line, and the table that the command prints.
BENCHMARK = re.compile(r"^    (scripts/bench/.*)\n\n((?:\|.*\n)+)", re.MULTILINE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="the commands that contain this")
    parser.add_argument("--write", action="store_true", help="also put the tables in the page")
    options = parser.parse_args()
    failed = False
    for command, old_table in BENCHMARK.findall(PAGE.read_text()):
        if options.only not in command:
            continue
        start = time.monotonic()
        run = subprocess.run(shlex.split(command), cwd=ROOT, stdout=subprocess.PIPE, text=True,
                             check=False)
        print(f"    {command}\n\n{run.stdout}", flush=True)
        print(f"exit status {run.returncode} after {time.monotonic() - start:.0f} s\n",
              file=sys.stderr)
        failed = failed or run.returncode != 0
        if options.write and run.returncode == 0:
            PAGE.write_text(PAGE.read_text().replace(f"{command}\n\n{old_table}",
                                                     f"{command}\n\n{run.stdout}"))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
