"""Runs the commands of docs/first-steps.md with the refute that the variable REFUTE names."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def shown_commands():
    """Each command with its output, in which a line of three dots stands for any lines."""
    page = (ROOT / "docs/first-steps.md").read_text(encoding="utf-8")
    sessions = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
    return [step.split("\n", 1) for step in re.split(r"^\$ ", sessions, flags=re.MULTILINE)[1:]]


class FirstSteps(unittest.TestCase):
    def test_each_command_prints_what_the_page_shows(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        folder = shutil.copytree(ROOT / "examples/coins", Path(scratch.name, "coins"),
                                 ignore=shutil.ignore_patterns("counterexamples"))
        refute_folder = Path(os.environ["REFUTE"]).resolve().parent
        # A cache of its own, so that no verdict is known from an earlier run.
        environment = dict(os.environ, PATH=f"{refute_folder}:{os.environ['PATH']}",
                           XDG_CACHE_HOME=str(Path(scratch.name, "cache")))
        steps = shown_commands()
        self.assertGreaterEqual(len(steps), 7)
        for command, shown in steps:
            run = subprocess.run(shlex.split(command), cwd=folder, env=environment,
                                 capture_output=True, text=True, check=False)
            pattern = r"(?:.*\n)*".join(map(re.escape, shown.split("...\n")))
            self.assertRegex(run.stdout, rf"\A{pattern}\Z", f"{command}\n{run.stderr}")


if __name__ == "__main__":
    unittest.main()
