"""Runs the GNU parallel recipe of docs/clusters.md as it is written. usage: THIS REFUTE"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
REFUTE = str(Path(sys.argv[1]).resolve())
SKIPPED = 77


def recipe():
    page = (HERE.parents[1] / "docs" / "clusters.md").read_text(encoding="utf-8")
    return re.search(r"## GNU parallel\n.*?```sh\n(.*?)```", page, re.DOTALL).group(1)


def verdicts(report):
    return {solution["path"]: solution["verdict"] for solution in report["solutions"]}


class ParallelRecipe(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(shutil.copytree(HERE / "rook", Path(scratch.name) / "rook"))

    def run_recipe(self, **variables):
        environment = dict(os.environ, PATH=f"{HERE / 'bin'}:{os.environ['PATH']}", REFUTE=REFUTE,
                           PARALLEL_HOME=str(self.folder), **variables)
        return subprocess.run(["sh", "-c", recipe()], cwd=self.folder, env=environment,
                              capture_output=True, text=True, check=False)

    def report(self, *arguments):
        run = subprocess.run([REFUTE, *arguments, "--json"], cwd=self.folder, capture_output=True,
                             check=False)
        return json.loads(run.stdout)

    def test_a_killed_shard_is_named_and_only_it_runs_again(self):
        killed = self.run_recipe(KILL_SHARD="2/3")
        self.assertEqual(killed.returncode, 2, killed.stderr)
        self.assertIn("shard 2 of 3 is missing", killed.stderr)
        finished = (self.folder / "shards" / "1.json").stat().st_mtime_ns

        again = self.run_recipe()
        self.assertEqual(again.returncode, 0, again.stdout + again.stderr)
        self.assertEqual((self.folder / "shards" / "1.json").stat().st_mtime_ns, finished)
        self.assertTrue((self.folder / "report.html").exists())

        merged = self.report("merge", *self.folder.glob("shards/*.json"))
        whole = self.report("stress", "solutions", "--seed", "1", "--cases", "200", "--no-saved")
        self.assertEqual(verdicts(merged), verdicts(whole))
        self.assertEqual(set(verdicts(merged).values()), {"OK", "WA", "RE"})


if __name__ == "__main__":
    if not shutil.which("parallel"):
        print("skipped: GNU parallel is not installed")
        sys.exit(SKIPPED)
    unittest.main(argv=sys.argv[:1])
