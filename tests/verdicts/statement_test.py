"""A statement in place of a format: what is taken from it, and what is said of the rest."""
import json
import subprocess
import unittest

from folder import DROPS_THIRD, REFUTE, SUM, InFolder, c_program, generating, summing, values


def statement(constraint="All values are integers.", output="Print the sum.", answer="9"):
    return f"""# Adding Up

Time limit: 3 seconds

Memory limit: 300 MB

Add up $N$ numbers.

## Constraints

- $1 \\le N \\le 200$
- $2 \\le A_i \\le 10^9$
- {constraint}

## Input

```
N
A_1 A_2 ... A_N
```

## Output

{output}

## Sample Input 1

```
2
4 5
```

## Sample Output 1

```
{answer}
```
"""


PROGRAMS = {"brute.c": SUM, "sol.c": SUM, "wrong.c": DROPS_THIRD}
STRANGE_RULE = "It is guaranteed that the numbers spell a word on a telephone."


class AStatement(InFolder):
    def test_gives_the_bounds_and_limits(self):
        self.write({**PROGRAMS, "page.md": statement()})
        reply = self.refute("stress wrong.c --statement page.md", "WA")
        self.assertEqual(values(reply.failure["input"]), [2, 2, 2])
        self.assertTrue(reply.failure["validated"])
        self.assertEqual(reply.solution["limit_seconds"], 3)
        self.assertFalse(self.refute("stress sol.c --statement page.md --cases 400", "OK")
                         .solution["thin"])

    def test_gives_samples_under_their_own_names(self):
        self.write({"zero.c": c_program('puts("0");'), "page.md": statement()})
        failure = self.refute("test zero.c --statement page.md", "WA").failure
        self.assertEqual(failure["origin"], "sample 1 of page.md")

    def test_is_found_in_the_folder_and_yields_to_its_other_files(self):
        self.write({**PROGRAMS, "statement.md": statement()})
        self.assertEqual(values(self.refute("stress wrong.c", "WA").failure["input"]), [2, 2, 2])
        self.write({"input.format": "n in 1..9\na[n] in 4..9\n", "refute.yaml": "time_limit: 1\n"})
        reply = self.refute("stress wrong.c --no-saved", "WA")
        self.assertEqual(values(reply.failure["input"]), [4, 4, 4])
        self.assertEqual(reply.solution["limit_seconds"], 1)

    def test_in_the_folder_does_not_bind_a_generator(self):
        self.write({**PROGRAMS, "statement.md": statement(), "gen.c": generating()})
        self.refute("stress sol.c --cases 300", "OK")

    def test_is_read_from_standard_input_and_replayed(self):
        self.write(PROGRAMS)
        ended = subprocess.run([REFUTE, "stress", "wrong.c", "--statement", "-", "--json"],
                               cwd=self.folder, input=statement(), capture_output=True, text=True)
        replay = json.loads(ended.stdout)["solutions"][0]["failure"]["replay"]
        again = subprocess.run(replay, shell=True, cwd=self.folder, stdin=subprocess.DEVNULL,
                               capture_output=True, text=True)
        self.assertIn("wrong answer", again.stdout)

    def test_gives_the_tolerance(self):
        self.write({"brute.c": SUM, "sol.c": summing(end='printf("%lld.00000001", s); return 0;'),
                    "page.md": statement(output="Print the sum. An absolute or relative error of "
                                                "at most $10^{-6}$ is accepted.")})
        self.refute("stress sol.c --statement page.md --cases 50", "OK")


class WhatAStatementLeavesOpen(InFolder):
    def test_a_constraint_is_listed_beside_the_failure(self):
        self.write({**PROGRAMS, "page.md": statement(STRANGE_RULE)})
        reply = self.refute("stress wrong.c --statement page.md", "WA")
        self.assertFalse(reply.failure["validated"])
        self.assertIn("spell a word on a telephone", reply.notes)
        self.assertFalse(self.refute("test wrong.c --statement page.md", "WA").failure["validated"])

    def test_deleting_its_comment_settles_it(self):
        self.write({**PROGRAMS, "page.md": statement(STRANGE_RULE)})
        made = json.loads(self.run_refute_without_seed("init --statement page.md --json"))
        self.assertEqual(len(made["not_understood"]), 1)
        self.assertFalse(self.refute("stress wrong.c", "WA").failure["validated"])
        lines = self.read("input.format").splitlines(keepends=True)
        self.write({"input.format": "".join(line for line in lines if "telephone" not in line)})
        self.assertTrue(self.refute("stress wrong.c", "WA").failure["validated"])

    def test_several_right_answers_convict_nobody(self):
        self.write({**PROGRAMS, "page.md": statement(
            output="Print a sum. If there are several answers, print any of them.")})
        reply = self.refute("stress wrong.c --statement page.md --cases 200", "OK")
        self.assertIn("--checker", reply.solution["thin_reason"])
        self.refute("stress wrong.c --statement page.md --compare tokens", "WA")

    def run_refute_without_seed(self, command):
        return subprocess.run([REFUTE, *command.split()], cwd=self.folder, capture_output=True,
                              text=True, check=True).stdout


class WhatIsNoStatement(InFolder):
    def test_is_refused_in_one_sentence_if_named(self):
        self.write({**PROGRAMS, "page.pdf": "%PDF-1.7\n", "page.html": "<p>Please log in.</p>"})
        for name in ("page.pdf", "page.html"):
            error = self.refute(f"stress sol.c --statement {name}", 2).error
            self.assertRegex(error, rf"\A{name}: [^\n]+\Z")

    def test_is_passed_over_in_a_folder(self):
        self.write({**PROGRAMS, "statement.txt": "see the website\n", "gen.c": generating()})
        self.assertIn("statement was not used", self.refute("stress sol.c --cases 20", "OK").notes)


if __name__ == "__main__":
    unittest.main()
