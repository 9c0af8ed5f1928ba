"""The bundled problems and their solutions, through the refute that the variable REFUTE names."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
NEW_GAME, ARDUINO = PROBLEMS = "boj-17780", "boj-8972"
VERDICTS = {"accepted": "OK", "wrong_answer": "WA", "time_limit_exceeded": "TLE"}
# Searches end on a count of cases or on a failure, so that a busy machine changes no result.
NO_DEADLINE = ("--time", 1000)


def solutions(problem, pattern):
    return sorted((ROOT / "solutions" / problem).glob(pattern))


class RefuteTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def refute(self, *arguments, status):
        run = subprocess.run([os.environ["REFUTE"], *map(str, arguments), "--json"],
                             cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return json.loads(run.stdout)

    def search(self, problem, *arguments, cases=20000, seed=1, status=1):
        return self.refute("stress", *arguments, "--problem", problem, "--no-saved", "--seed", seed,
                           "--cases", cases, *NO_DEADLINE, status=status)["solutions"]


class CorrectSolutions(RefuteTest):
    @unittest.skipUnless(SHARED.is_dir(), "the official samples are not beside the repository")
    def test_pass_the_official_samples_and_known_cases(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                folder = self.folder / problem
                shutil.copytree(SHARED / "samples" / problem, folder / "samples")
                shutil.copytree(SHARED / "cases" / problem, folder / "regressions")
                programs = [ROOT / "reference" / problem / "reference.cpp",
                            *solutions(problem, "accepted/*")]
                results = self.refute("test", *programs, "--problem", folder, "--no-resume",
                                      status=0)["solutions"]
                stored = len(list(folder.glob("*/*.in")))
                self.assertEqual([(result["verdict"], result["cases"]) for result in results],
                                 [("OK", stored)] * len(programs))

    def test_optimized_agrees_with_the_reference_on_20000_inputs(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                # Repeated inputs are not run, so more are asked for than must be judged.
                [result] = self.search(problem, *solutions(problem, "accepted/optimized.cpp"),
                                       cases=25000, status=0)
                self.assertGreaterEqual(result["cases"], 20000)


class WrongSolutions(RefuteTest):
    def test_stored_cases_give_each_solution_the_verdict_of_its_folder(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                report = self.refute("test", "--problem", problem, "--no-resume", status=0)
                self.assertEqual(
                    {Path(each["path"]).name: each["verdict"] for each in report["solutions"]},
                    {path.name: VERDICTS[path.parent.name] for path in solutions(problem, "*/*")})

    def test_search_shrinks_each_wrong_arduino_to_two_cells_and_one_move(self):
        for solution in solutions(ARDUINO, "wrong_answer/*"):
            with self.subTest(solution.name):
                [result] = self.search(ARDUINO, solution)
                self.assertEqual(result["verdict"], "WA")
                self.assertRegex(result["failure"]["input"], r"\A(1 2|2 1)\n[IR]\n?[IR]\n\d\n\Z")

    def test_search_shrinks_each_frozen_board_to_the_smallest_game(self):
        for solution in solutions(NEW_GAME, "*/frozen_*"):
            with self.subTest(solution.name):
                [result] = self.search(NEW_GAME, solution, "--time-limit", 0.05)
                self.assertEqual(result["verdict"], VERDICTS[solution.parent.name])
                self.assertRegex(result["failure"]["input"], r"\A4 4\n")

    def test_each_deep_fault_of_the_search_benchmark_fails_its_stored_case(self):
        cases = sorted(ROOT.glob("scripts/bench/problems/*/regressions"))
        self.assertTrue(cases)
        for problem in (folder.parent for folder in cases):
            with self.subTest(problem.name):
                [fault] = problem.glob("deep/*")
                report = self.refute("test", fault, "--problem", problem, status=1)
                self.assertIn(report["solutions"][0]["verdict"], ("WA", "RE"))


class ClassOfSolutions(RefuteTest):
    def plain_command(self, source):
        """Builds and runs a solution without refute."""
        target = self.folder / f"{source.name}.built"
        if source.suffix == ".py":
            return [sys.executable, source]
        if source.suffix == ".java":
            subprocess.run(["javac", "-d", target, source], check=True)
            return ["java", "-cp", target, "Main"]
        subprocess.run(["g++", source, "-o", target], check=True)
        return [target]

    def passes_diff(self, command, case):
        output = subprocess.check_output(command, input=case.read_bytes())
        return subprocess.run(["diff", "-", case.with_suffix(".ans")], input=output,
                              stdout=subprocess.DEVNULL, check=False).returncode == 0

    def test_solutions_with_the_same_mistake_are_one_group(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                wrong = solutions(problem, "wrong_answer/*")
                report = self.refute("stress", *wrong, "--problem", problem, "--seed", 1,
                                     *NO_DEADLINE, status=1)
                groups = [sorted(Path(path).name for path in group["solutions"])
                          for group in report["groups"]]
                # A mistake has the same file name in every language.
                self.assertCountEqual(groups, [[path.name for path in wrong if path.stem == mistake]
                                               for mistake in {path.stem for path in wrong}])

    def test_a_smaller_distilled_suite_fails_them_all_under_plain_diff(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                wrong = solutions(problem, "wrong_answer/*")
                suite = self.folder / problem
                self.refute("distill", wrong[0].parent, "--problem", problem, "--out", suite,
                            "--seed", 1, *NO_DEADLINE, status=0)
                cases = list(suite.rglob("*.in"))
                self.assertLess(len(cases), len(wrong))
                for source in wrong:
                    command = self.plain_command(source)
                    self.assertFalse(all(self.passes_diff(command, case) for case in cases), source)


if __name__ == "__main__":
    unittest.main()
