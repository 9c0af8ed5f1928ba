"""The tree that `cmake --install` makes from the folder BUILD, after it has been moved."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CMAKE = os.environ["CMAKE"]


class InstalledTree(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp()).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        subprocess.run([CMAKE, "--install", os.environ["BUILD"], "--prefix", cls.folder / "first"],
                       stdout=subprocess.DEVNULL, check=True)
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved here")
        cls.refute = cls.prefix / "bin/refute"

    def output_of(self, *command, status=0):
        run = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return run.stdout

    def commands(self):
        section = self.output_of(self.refute, "--help").split("Commands:\n")[1].split("\n\n")[0]
        commands = [line.split()[0] for line in section.splitlines()]
        self.assertIn("stress", commands)
        return commands

    def options_of(self, command):
        text = self.output_of(self.refute, command, "--help")
        options = re.findall(r"^  (?:-\w \[ )?(--[\w-]+)", text, re.MULTILINE)
        self.assertIn("--help", options)
        return options

    def completions(self, *words):
        script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _refute "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"
                 """
        completion = self.prefix / "share/bash-completion/completions/refute"
        return self.output_of("bash", "-c", script, completion, self.refute, *words).split()

    def test_refutes_a_solution_from_another_folder(self):
        shutil.copy(self.prefix / "share/refute/solutions/boj-8972/wrong_answer"
                    / "loss_on_last_move.cpp", self.folder / "mine.cpp")
        report = self.output_of(self.refute, "test", "mine.cpp", "--problem", "boj-8972", "--json",
                                status=1)
        failure = json.loads(report)["solutions"][0]["failure"]
        self.assertEqual(failure["expected"], "kraj 1\n")
        self.assertTrue((self.folder / failure["file"]).resolve().is_relative_to(self.prefix))

    def test_completion_offers_every_command_and_its_options(self):
        self.assertEqual(self.completions(""), ["--help", "--version", *self.commands()])
        for command in self.commands():
            self.assertEqual(self.completions(command, "--"), self.options_of(command))

    def test_completion_offers_the_bundled_problems(self):
        self.assertCountEqual(self.completions("stress", "--problem", "b"),
                              ["boj-17780", "boj-8972"])

    def test_completion_offers_the_choices_that_refute_accepts(self):
        for option in "--compare", "--executor", "--search":
            report = self.output_of(self.refute, "stress", option, "?", "--json", status=2)
            accepted = re.search(r"one of (.*), not", json.loads(report)["error"]["message"])[1]
            self.assertEqual(self.completions("stress", option, ""), accepted.split(", "))

    def test_man_page_has_every_command_and_its_options(self):
        page = (self.prefix / "share/man/man1/refute.1").read_text()
        sections = page.replace("\\-", "-").replace("\\&", "").split(".SS refute ")[1:]
        self.assertEqual([section.split()[0] for section in sections], self.commands())
        for command, section in zip(self.commands(), sections):
            self.assertCountEqual(re.findall(r"\\fB(?:-\w, )?(--[\w-]+)", section),
                                  self.options_of(command))

    def test_the_example_builds_with_find_package_and_passes(self):
        self.output_of(CMAKE, "-S", self.prefix / "share/doc/refute/examples", "-B", "example",
                       f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.output_of(CMAKE, "--build", "example")
        self.assertIn("[  PASSED  ] 1 test", self.output_of("example/max_subarray_test"))


if __name__ == "__main__":
    unittest.main()
