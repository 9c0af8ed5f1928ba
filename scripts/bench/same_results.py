#!/usr/bin/env python3
"""Shows whether two builds of refute give the same results, on seeded runs of every command.

    same_results.py record OLD_REFUTE old.json
    same_results.py record NEW_REFUTE new.json
    same_results.py compare old.json new.json

A run's results are its exit status, verdicts, shrunk inputs and the files it wrote. Its effort is
how many cases and shrinking runs it took, and what the search reached. `compare` shows differences
of both kinds, and exits with 1 if results differ. Nothing that depends on a clock is recorded.
"""
import argparse
import hashlib
import json
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from refute_cli import ROOT
from seeded_runs import Run, all_runs

# Longer texts are recorded as their start and a hash.
LONGEST_TEXT = 400
REPORT_RESULTS = ["missing_shards", "skipped_files", "generated", "format", "groups", "inputs",
                  "disagreement", "distilled", "written", "kept", "examples"]
FAILURE_RESULTS = ["input", "expected", "actual", "validated"]
WRITTEN_FILES = {".in", ".ans", ".format", ".yaml"}


def abridged(value: Any, folder: Path) -> Any:
    """Without long texts, and without paths that differ from one recording to the next."""
    if isinstance(value, dict):
        return {key: abridged(item, folder) for key, item in value.items() if key != "file"}
    if isinstance(value, list):
        return [abridged(item, folder) for item in value]
    if not isinstance(value, str):
        return value
    text = value.replace(str(folder), ".").replace(str(ROOT), "src")
    if len(text) <= LONGEST_TEXT:
        return text
    return f"{text[:60]}... {len(text)} bytes, {hashlib.sha256(text.encode()).hexdigest()[:16]}"


def split_report(report: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The results and the effort of one command."""
    results = {key: report[key] for key in REPORT_RESULTS if report.get(key)}
    # How far the other threads have got when a failure ends the search depends on the clock.
    ran_out = not ("error" in report or "disagreement" in report
                   or any(solution["failure"] for solution in report.get("solutions", [])))
    effort = {"coverage": report["coverage"]} if "coverage" in report and ran_out else {}
    if "error" in report:
        results["error_input"] = report["error"]["input"]
    for solution in report.get("solutions", []):
        name, failure = "/".join(Path(solution["path"]).parts[-2:]), solution["failure"] or {}
        results[name] = {"verdict": solution["verdict"], "unexpected": solution["unexpected"],
                         **{key: failure[key] for key in FAILURE_RESULTS if key in failure}}
        if failure or ran_out:
            effort[name] = {"cases": solution["cases"],
                            "shrink_runs": (failure.get("shrink") or {}).get("runs")}
    return results, effort


def perform(refute: Path, run: Run, folder: Path) -> dict[str, Any]:
    (folder / "src").symlink_to(ROOT)
    for name, text in run.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    results: dict[str, Any] = {}
    effort: dict[str, Any] = {}
    for number, command in enumerate(run.commands, 1):
        ended = subprocess.run([refute, *shlex.split(command), "--json"], cwd=folder,
                               capture_output=True, text=True, check=False)
        (folder / f"{number}.json").write_text(ended.stdout)
        step = f"{number} {command.split()[0]}"
        results[step], effort[step] = split_report(json.loads(ended.stdout or "{}"))
        results[step]["exit_status"] = ended.returncode
    (folder / "src").unlink()
    # A saved case's folder may be named after an absolute path, so only its own name is recorded.
    results["files"] = {path.name: path.read_text() for path in sorted(folder.rglob("*"))
                        if path.suffix in WRITTEN_FILES
                        and str(path.relative_to(folder)) not in run.files}
    recorded: dict[str, Any] = abridged({"results": results, "effort": effort}, folder)
    return recorded


def record(options: argparse.Namespace) -> int:
    recorded = {}
    for run in [run for run in all_runs() if options.only in run.name][::options.every]:
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            recorded[run.name] = perform(options.binary.resolve(), run, Path(folder).resolve())
        statuses = [step["exit_status"] for name, step in recorded[run.name]["results"].items()
                    if name != "files"]
        print(f"{time.monotonic() - start:5.1f} s  {run.name}: {statuses}", flush=True)
        options.file.write_text(json.dumps(recorded, indent=1) + "\n")
    print(f"{len(recorded)} runs recorded in {options.file}")
    return 0


def differences(old: Any, new: Any, place: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from differences(old.get(key), new.get(key), f"{place} / {key}")
    elif old != new:
        yield f"{place}\n  - {json.dumps(old)}\n  + {json.dumps(new)}"


def compare(options: argparse.Namespace) -> int:
    old, new = (json.loads(path.read_text()) for path in (options.old, options.new))
    shared = [name for name in old if name in new]
    differing = {"effort": 0, "results": 0}
    for kind in differing:
        for name in shared:
            found = list(differences(old[name][kind], new[name][kind], f"{kind}: {name}"))
            differing[kind] += bool(found)
            for difference in found:
                print(difference)
    print(f"{len(shared)} runs compared: {differing['results']} differ in results, "
          f"{differing['effort']} in effort; {len(old.keys() ^ new.keys())} are in one file only")
    return 1 if differing["results"] or not shared else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True, dest="command")
    recording = commands.add_parser("record")
    recording.add_argument("binary", type=Path)
    recording.add_argument("file", type=Path)
    recording.add_argument("--only", default="", help="the runs whose name contains this")
    recording.add_argument("--every", type=int, default=1, metavar="N", help="each Nth run only")
    comparing = commands.add_parser("compare")
    comparing.add_argument("old", type=Path)
    comparing.add_argument("new", type=Path)
    options = parser.parse_args()
    return record(options) if options.command == "record" else compare(options)


if __name__ == "__main__":
    sys.exit(main())
