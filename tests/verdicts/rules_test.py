"""Each way to give inputs, crossed with each command and each fault of a setup.

Whatever the cell: a correct solution is not accused, no wrong answer is written, a plain pass rests
on real answers, a wrong solution is refuted if the setup allows, and the command ends.
"""
import itertools
import unittest
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from folder import (ARRAY, DROPS_THIRD, INT_SUM, OVERFLOWING_INPUT, READS_FILE, SUM, InFolder,
                    c_program, generating, summing, values)

SMALL_INPUT = "4\n1 2 3 4\n"
STORED = {"samples": "samples", "saved": "counterexamples/sum"}
WAYS = {
    "format": {"input.format": ARRAY},
    "generator": {"gen.c": generating()},
    **{way: {f"{folder}/1.in": OVERFLOWING_INPUT, f"{folder}/2.in": SMALL_INPUT}
       for way, folder in STORED.items()},
}
COMMANDS = {
    "stress": "stress sol.c wrong.c --cases 30 --time {time} --shrink-time {time}",
    "test": "test sol.c wrong.c",
    "shrink": "shrink brought.in wrong.c --shrink-time {time}",
    "shrink the correct": "shrink brought.in sol.c --shrink-time {time}",
    "distill": "distill sol.c wrong.c --cases 30 --time {time} --shrink-time {time} --out suite",
    "generate": "generate --cases 4 --out suite",
}
SEARCHES = ("stress", "distill")
HANG = "sleep(1000);"
REPAIRED = {"input.format": ARRAY + 'repair "fix.c"\n'}
COPY = "for (int c; (c = getchar()) != EOF;) putchar(c);"
COMPARE = """long long got = 0, want = 1;
fscanf(fopen(argv[2], "r"), "%lld", &got); fscanf(fopen(argv[3], "r"), "%lld", &want);
return got != want;"""


@dataclass
class Fault:
    files: dict = field(default_factory=dict)
    ways: tuple = tuple(WAYS)
    commands: tuple = tuple(COMMANDS)
    options: str = ""
    time: int = 30
    # Whether SMALL_INPUT, and inputs like it, can still be judged; and OVERFLOWING_INPUT.
    judges_small: bool = True
    judges_large: bool = True
    largest_value: int = 10**9
    patience_seconds: int = InFolder.patience_seconds


def useless(files, **more):
    return Fault(files, judges_small=False, judges_large=False, **more)


def hanging(files, ways):
    # Its patience ends before a helper program's own limit would stop the hanging one.
    return useless(files, ways=ways, commands=SEARCHES, time=1, options="--time-limit 0.2",
                   patience_seconds=30)


class Cell(InFolder):
    def check(self, fault, way, command):
        self.patience_seconds = fault.patience_seconds
        self.write({"brute.c": SUM, "sol.c": SUM, "wrong.c": DROPS_THIRD,
                    "brought.in": OVERFLOWING_INPUT, **WAYS[way], **fault.files})
        reply = self.refute(f"{COMMANDS[command].format(time=fault.time)} {fault.options}")
        has_inputs = (way in STORED if command == "test" else
                      way not in STORED if command == "generate" else True)
        self.assertIn(reply.status, (0, 1, 3) if has_inputs else (2, 3), str(reply))
        if reply.status >= 2:
            self.assertTrue(reply.error)
        self.check_convictions(fault, reply)
        answers = self.assert_answers_are_sums()
        if not fault.judges_small and reply.status == 0 and command in (*SEARCHES, "test"):
            self.assertTrue(all(s["thin"] for s in reply.solutions.values()), str(reply))
        if has_inputs and (fault.judges_large if "shrink" in command else fault.judges_small):
            self.check_work_is_done(command, reply, answers)

    def check_convictions(self, fault, reply):
        if "sol.c" in reply.solutions:
            self.assertEqual(reply.solutions["sol.c"]["verdict"], "OK", str(reply))
        if failure := reply.solutions.get("wrong.c", {}).get("failure"):
            self.assertEqual(failure["expected"].split(), [str(sum(values(failure["input"])))])
            self.assert_legal(failure["input"], fault)
        for written in self.folder.glob("suite/*.in"):
            self.assert_legal(written.read_text(), fault)

    def assert_legal(self, text, fault):
        self.assertEqual(int(text.split()[0]), len(values(text)), text)
        self.assertLessEqual(max(values(text)), fault.largest_value, text)

    def check_work_is_done(self, command, reply, answers):
        self.assertLess(reply.status, 2, str(reply))
        if "wrong.c" in reply.solutions:
            self.assertEqual(reply.solutions["wrong.c"]["verdict"], "WA", str(reply))
        if command in ("distill", "generate"):
            self.assertGreater(answers, 0, str(reply))


class Rules(unittest.TestCase):
    def cross(self, *faults, at_once=1):
        def check(fault, way, command):
            cell = Cell()
            cell.setUp()
            try:
                cell.check(fault, way, command)
            finally:
                cell.doCleanups()

        cells = [(fault, way, command) for fault in faults
                 for way, command in itertools.product(fault.ways, fault.commands)]
        with ThreadPoolExecutor(at_once) as pool:
            checks = [pool.submit(check, *cell) for cell in cells]
        for (fault, way, command), checked in zip(cells, checks):
            with self.subTest(files=list(fault.files), way=way, command=command):
                checked.result()

    def test_a_sound_setup(self):
        self.cross(Fault())

    def test_an_overflowing_reference(self):
        self.cross(Fault({"brute.c": INT_SUM}, judges_large=False))

    def test_a_silent_reference(self):
        self.cross(useless({"brute.c": c_program("")}))

    def test_a_reference_that_reads_a_file(self):
        self.cross(useless({"brute.c": READS_FILE, "input.txt": "1\n5\n"}))

    def test_a_crashing_reference(self):
        self.cross(useless({"brute.c": summing(end="abort();")}))

    def test_illegal_files(self):
        for way, folder in STORED.items():
            # Both solutions read only two of these values, so the answer would convict them.
            files = {"input.format": ARRAY, f"{folder}/0.in": "2\n1 2 3\n", f"{folder}/0.ans": "6"}
            self.cross(Fault(files, ways=(way,), commands=(*SEARCHES, "test")))

    def test_max(self):
        self.cross(Fault({"input.format": ARRAY}, commands=(*SEARCHES, "generate"),
                         ways=("format", "generator"), options="--max a=100", largest_value=100),
                   Fault({"input.format": ARRAY}, commands=SEARCHES, ways=tuple(STORED),
                         options="--max a=100", largest_value=100))

    def test_slow_parts(self):
        pause = "usleep(20000);"
        some = {"time": 5, "commands": ("stress", "generate")}
        self.cross(Fault({"brute.c": summing(start=pause)}, ways=("format", "samples"), **some),
                   Fault({"gen.c": generating(pause)}, ways=("generator",), **some),
                   Fault({"validator.c": c_program(pause)}, ways=("format", "saved"), **some),
                   Fault({**REPAIRED, "fix.c": c_program(pause + COPY)}, ways=("format",), **some),
                   Fault({"checker.c": c_program(pause + COMPARE)}, ways=("format",), **some),
                   at_once=2)

    def test_hanging_parts(self):
        self.cross(hanging({"brute.c": c_program(HANG)}, tuple(WAYS)),
                   hanging({"gen.c": c_program(HANG)}, ("generator",)),
                   hanging({"validator.c": c_program(HANG)}, tuple(WAYS)),
                   hanging({**REPAIRED, "fix.c": c_program(HANG)}, ("format",)),
                   hanging({"checker.c": c_program(HANG)}, tuple(WAYS)), at_once=4)


if __name__ == "__main__":
    unittest.main()
