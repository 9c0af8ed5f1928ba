"""What users wrote for release 0.1.0, and what it stored, under the refute that REFUTE names.

0.1.0/stored/ is that release's own output, made by store.py. It is never edited or made again.
"""
import json
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

import store

REFUTE = os.path.abspath(os.environ["REFUTE"])
RELEASE = Path(__file__).resolve().parent / "0.1.0"
STORED = RELEASE / "stored"
REPORTS = {path.stem: json.loads(path.read_text()) for path in STORED.glob("reports/*.json")}
STATUSES = json.loads((STORED / "statuses.json").read_text())
DROPS_REPEATS = "total/solutions/wrong_answer/drops_repeats.py"


def leaves(value, path=""):
    """Each plain value of a JSON document, by its path."""
    if isinstance(value, (dict, list)) and value:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, f"{path}/{key}")
    else:
        yield path, value


def shape(value, path=""):
    """The path and type of each key, at any depth. All items of a list share one path."""
    found = {(path, "number" if type(value) in (int, float) else type(value).__name__)}
    if isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else (("*", v) for v in value):
            found |= shape(item, f"{path}/{key}")
    return found


def verdicts(report):
    return {Path(result["path"]).name: result["verdict"] for result in report.get("solutions", [])}


def kept_inputs():
    header, rest = (STORED / "counterexamples/total/kept-inputs").read_text().split("\n", 1)
    assert header == "refute kept inputs 1"
    while rest:
        length, rest = rest.split("\n", 1)
        yield rest[:int(length)]
        rest = rest[int(length):]


class InUsersFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = shutil.copytree(RELEASE / "written", Path(scratch.name, "work"))

    def refute(self, *words, status):
        ended = store.run(REFUTE, self.folder, *words, "--json")
        self.assertEqual(ended.returncode, status, ended.stdout + ended.stderr)
        return json.loads(ended.stdout)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name


class StoredFilesOpenWhole(InUsersFolder):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED, self.folder, dirs_exist_ok=True)

    def inputs_shown(self, command, *words):
        """What a right solution is given to read."""
        log = self.folder / "inputs.log"
        solution = self.write("logs.py", f"""import json, sys
text = sys.stdin.read()
with open({str(log)!r}, "a") as log:
    log.write(json.dumps(text) + "\\n")
print(sum(map(int, text.split()[1:])))
""")
        self.refute(command, solution, "--no-containment", *words, status=0)
        return set(map(json.loads, log.read_text().splitlines()))

    def assert_holds_all_of(self, released, report):
        now = dict(leaves(report))
        self.assertEqual({path: now.get(path, "lost") for path, _ in leaves(released)},
                         dict(leaves(released)))

    def test_every_saved_case_runs(self):
        saved = {path.read_text() for path in STORED.glob("counterexamples/total/*.in")}
        self.assertEqual(len(saved), 3)
        self.assertEqual(self.inputs_shown("test", "--problem", "total", "--no-resume"),
                         saved | {"2\n3 4\n"})

    def test_saved_cases_refute_what_they_refuted(self):
        report = self.refute("test", "--problem", "total", "--no-resume", status=0)
        for now, then in zip(report["solutions"], REPORTS["test"]["solutions"], strict=True):
            for key in "input", "expected", "file":
                self.assertEqual((now["failure"] or {}).get(key), (then["failure"] or {}).get(key))

    def test_a_problem_given_part_by_part_finds_its_cases(self):
        report = self.refute("test", DROPS_REPEATS, "--reference", "total/brute.py",
                             "--format", "total/input.format", "--no-resume", status=1)
        self.assertEqual(report["solutions"][0]["failure"]["file"],
                         REPORTS["parts"]["solutions"][0]["failure"]["file"])

    def test_every_kept_input_is_replayed(self):
        kept = set(kept_inputs())
        self.assertGreater(len(kept), 100)
        shown = self.inputs_shown("stress", "--problem", "total", "--seed", "1", "--cases", "0")
        self.assertEqual(kept - shown, set())

    def test_merge_reads_each_report_with_nothing_lost(self):
        whole = {name: report for name, report in REPORTS.items()
                 if "solutions" in report and "shard" not in report}
        self.assertEqual({report["command"] for report in whole.values()} - {""},
                         {"stress", "test", "shrink", "distill", "generate", "validate"})
        for name, report in whole.items():
            with self.subTest(name):
                merged = self.refute("merge", f"reports/{name}.json", "--html", "report.html",
                                     "--junit", "report.xml", status=STATUSES[name])
                self.assert_holds_all_of(report, merged)

    def test_merge_joins_shards_as_the_release_did(self):
        for name, shards in [("merged-solutions", ["solutions-1", "solutions-2"]),
                             ("merged-cases", ["cases-1", "cases-2"]),
                             ("merged-half", ["cases-2"])]:
            with self.subTest(name):
                files = [f"reports/{shard}.json" for shard in shards]
                self.assert_holds_all_of(REPORTS[name],
                                         self.refute("merge", *files, status=STATUSES[name]))

    def test_they_hold_no_absolute_path(self):
        for name, report in REPORTS.items():
            self.assertNotRegex(json.dumps(report), r'[" ]/(tmp|home|root|usr)/', name)


class CommandsKeepWorking(InUsersFolder):
    def test_each_gives_its_exit_status_verdicts_and_json_keys(self):
        self.assertEqual(store.run_commands(REFUTE, RELEASE, self.folder), STATUSES)
        for name, released in REPORTS.items():
            with self.subTest(name):
                report = json.loads((self.folder / "reports" / f"{name}.json").read_text())
                self.assertEqual(report["schema"], 1)
                self.assertEqual(verdicts(report), verdicts(released))
                self.assertEqual(shape(released) - shape(report), set())

    def test_list_gives_its_json_keys(self):
        released = {"schema": 1, "problems": [
            {"id": "", "title": "", "time_limit": 1, "memory_limit": 1, "folder": ""}]}
        self.assertEqual(shape(released) - shape(self.refute("list", status=0)), set())

    def test_each_lists_its_options(self):
        now = store.options_by_command(REFUTE)
        for command, options in json.loads((STORED / "options.json").read_text()).items():
            self.assertEqual({option.split()[0] for option in options}
                             - {option.split()[0] for option in now[command]}, set(), command)

    def test_one_set_of_all_options_serves_each(self):
        options = """--problem mean --reference mean/parts/exact.py --testlib mean/parts/lib
            --format mean/parts/numbers.format --generator mean/parts/all_nines.py
            --validator accepts.py --checker accepts.py --compare exact --tolerance 0.1
            --time-limit 2 --memory-limit 256 --seed 1 --time 100 --cases 2 --max n=4
            --search answers --slowest --shrink-time 100 --stats --out out --no-saved --no-resume
            --shard 1/1 --sanitize --jobs 1 --executor cold --no-containment --junit out.xml
            --html out.html""".split()
        released = json.loads((STORED / "options.json").read_text())
        self.assertEqual({option.split()[0] for each in released.values() for option in each}
                         - set(options), {"--json", "--largest", "--listen", "--port"})
        self.write("accepts.py", "")
        right, case = "mean/parts/exact.py", "mean/judge-tests/thirds.in"
        for words in (["stress", right], ["shrink", case, right], ["distill", right],
                      ["generate", "--largest"], ["validate", case],
                      ["merge", str(STORED / "reports/pass.json")], ["list"], ["init", "fresh"]):
            with self.subTest(words[0]):
                self.refute(*words, *options, status=0)
        self.refute("test", right, *(word for word in options if word != "--no-saved"), status=0)


class EveryYamlKeyKeepsItsMeaning(InUsersFolder):
    def edit_yaml(self, pattern, replacement):
        text, count = re.subn(pattern, replacement, (self.folder / "mean/refute.yaml").read_text())
        self.assertEqual(count, 1)
        self.write("mean/refute.yaml", text)

    def verdict_of(self, source, status):
        report = self.refute("test", self.write("mine.py", source), "--problem", "mean",
                             "--no-resume", status=status)
        return report["solutions"][0]["verdict"]

    def test_title_cases_solutions_checker_and_language(self):
        report = self.refute("test", "--problem", "mean", "--no-resume", status=0)
        self.assertEqual(report["title"], "The mean")
        self.assertEqual(verdicts(report), {"rounds.script": "OK", "floors.py": "WA"})
        right, wrong = report["solutions"]
        self.assertEqual((right["language"], right["limit_seconds"], right["cases"]),
                         ("script", 1.5, 2))
        self.assertIn("not within a hundredth", wrong["failure"]["message"])

    def test_comparison_and_tolerances_without_the_checker(self):
        self.edit_yaml(r"checker: .*\n", "")
        off_by = "n = int(input())\nprint('MEAN', sum(map(int, input().split())) / n + {})\n"
        self.assertEqual(self.verdict_of(off_by.format(5e-4), status=0), "OK")
        self.assertEqual(self.verdict_of(off_by.format(5e-3), status=1), "WA")

    def test_output_and_memory_limits(self):
        self.assertEqual(self.verdict_of("print('x' * 2**21)\n", status=1), "OLE")
        self.edit_yaml("1 GB", "16 MB")
        self.assertEqual(self.verdict_of("print(len(b'x' * 2**27))\n", status=1), "MLE")

    def test_format_validators_generators_and_reference(self):
        for plural in None, "validators", "generators":
            if plural:
                self.edit_yaml(f"\n{plural}:", f"\n{plural[:-1]}:")
            for text, status in ("1\n9\n", 0), ("1\n10\n", 1), ("5\n1 1 1 1 1\n", 1):
                self.refute("validate", self.write("my.in", text), "--problem", "mean",
                            status=status)
        self.edit_yaml(r"format: .*\n", "")
        self.refute("generate", "--problem", "mean", "--seed", "1", "--cases", "1", "--out", "made",
                    status=0)
        n, *numbers = map(int, (self.folder / "made/001.in").read_text().split())
        self.assertEqual(n, 4)
        self.assertEqual((self.folder / "made/001.ans").read_text(), f"mean {sum(numbers) / n}\n")

    def test_testlib(self):
        validator = self.write("v.cpp", '#include "testlib.h"\nint main() { return kAccepted; }\n')
        self.refute("validate", "mean/judge-tests", "--problem", "mean", "--validator", validator,
                    status=0)


if __name__ == "__main__":
    unittest.main()
