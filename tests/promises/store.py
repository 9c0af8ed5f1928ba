#!/usr/bin/env python3
"""Fills RELEASE/stored/ with what a released refute stores. usage: store.py REFUTE RELEASE

RELEASE holds written/, the files that a user wrote, and commands.txt, which is run among them.
"""
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def run(refute, folder, *words):
    """Calls it `refute`, so that no report holds the executable's path."""
    return subprocess.run(["refute", *words], executable=refute, cwd=folder, capture_output=True,
                          text=True, check=False)


def run_commands(refute, release, folder):
    """Writes each command's report to reports/, and returns the exit statuses."""
    (folder / "reports").mkdir()
    statuses = {}
    for line in (release / "commands.txt").read_text().splitlines():
        name, command = line.split(": ", 1)
        ended = run(refute, folder, *shlex.split(command), "--json")
        (folder / "reports" / f"{name}.json").write_text(ended.stdout)
        statuses[name] = ended.returncode
    return statuses


def options_by_command(refute):
    """Each option as `--help` spells it, with the name of its value."""
    listing = run(refute, None, "--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return {command: re.findall(r"^  (--[\w-]+(?: [A-Z][A-Z_/=]*(?= |$))?)",
                                run(refute, None, command, "--help").stdout, re.MULTILINE)
            for command in re.findall(r"^  (\w+)", listing, re.MULTILINE)}


def store(refute, release):
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(release / "written", Path(scratch, "work"))
        statuses = run_commands(refute, release, folder)
        for name in "counterexamples", "reports":
            shutil.copytree(folder / name, release / "stored" / name)
    for name, value in ("statuses", statuses), ("options", options_by_command(refute)):
        (release / "stored" / f"{name}.json").write_text(json.dumps(value, indent=1) + "\n")


if __name__ == "__main__":
    store(os.path.abspath(sys.argv[1]), Path(sys.argv[2]))
