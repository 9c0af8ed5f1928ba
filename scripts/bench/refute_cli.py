"""Runs the built refute for a benchmark. The variable REFUTE names another executable."""
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
REFUTE = os.environ.get("REFUTE", str(ROOT / "build" / "refute"))


def report(*arguments: object, refute: str = REFUTE) -> dict[str, Any]:
    """The JSON report of one command. Ends the benchmark if refute could not do its job."""
    command = [refute, *map(str, arguments), "--json"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode not in (0, 1):
        sys.exit(f"{' '.join(command)}: exit status {run.returncode}\n{run.stdout}{run.stderr}")
    document: dict[str, Any] = json.loads(run.stdout)
    return document


def children_cpu_seconds() -> float:
    return os.times().children_user + os.times().children_system
