"""A reference that exits with status 77 on the inputs that break a guarantee: here, an odd sum."""
import shutil
import unittest

from folder import ARRAY, InFolder, summing, values

DECLINES_ODD = summing(end="if (s % 2) return 77;")
SPIN = "for (volatile int spin = 1; spin;) {}"
SLOW_PAST_50 = summing(end=f"if (n > 50) {SPIN}\nif (s % 2) return 77;")
PROBLEM = {"input.format": ARRAY, "brute.c": DECLINES_ODD}


class ADeclinedInput(InFolder):
    def test_convicts_nobody_and_is_counted(self):
        for fault in ("s = 0;", "abort();", SPIN):
            with self.subTest(fault):
                self.write({**PROBLEM, "sol.c": summing(end=f"if (s % 2) {fault}")})
                reply = self.refute("stress sol.c --cases 400 --no-saved", "OK")
                self.assertFalse(reply.solution["thin"], str(reply))
                self.assertIn(f"{reply.report['coverage']['skipped']} of ", reply.notes)

    def test_is_declined_in_python(self):
        self.write({"input.format": ARRAY, "sol.c": summing(end="if (s % 2) abort();"),
                    "brute.py": "input()\ns = sum(map(int, input().split()))\n"
                                "if s % 2:\n    exit(77)\nprint(s)\n"})
        self.assertIn("skipped as illegal", self.refute("stress sol.c --cases 200", "OK").notes)

    @unittest.skipUnless(shutil.which("javac"), "needs a JDK")
    def test_is_declined_in_java(self):
        self.write({"input.format": "n in 1..1e9\n", "sol.py": "print(int(input()) // 2 * 2)\n",
                    "Main.java": "public class Main { public static void main(String[] a) {\n"
                                 "int n = new java.util.Scanner(System.in).nextInt();\n"
                                 "if (n % 2 == 1) System.exit(77);\nSystem.out.println(n); } }\n"})
        reply = self.refute("stress sol.py --reference Main.java --cases 150", "OK")
        self.assertIn("skipped as illegal", reply.notes)

    def test_is_no_step_of_shrinking(self):
        for fault, verdict in (("++s;", "WA"), ("abort();", "RE")):
            with self.subTest(verdict):
                self.write({**PROBLEM, "sol.c": summing(end=f"if (n >= 3) {fault}")})
                failure = self.refute("stress sol.c --no-saved", verdict).failure
                self.assertEqual(values(failure["input"]), [1, 1, 2])
                self.assertTrue(failure["validated"])

    def test_is_skipped_among_the_samples(self):
        self.write({**PROBLEM, "sol.c": summing(end="if (s % 2) abort();"),
                    "samples/1.in": "1\n2\n", "samples/2.in": "1\n3\n",
                    "samples/3.in": "1\n5\n", "samples/3.ans": "5\n"})
        reply = self.refute("test sol.c", "OK")
        self.assertEqual(reply.solution["cases"], 1)
        self.assertIn("samples/3.in, which is illegal", reply.notes)

    def test_is_not_shrunk(self):
        self.write({**PROBLEM, "sol.c": summing(end="abort();"), "odd.in": "2\n3 4\n"})
        self.assertIn("status 77", self.run_refute("shrink odd.in sol.c").stdout)

    def test_is_not_generated(self):
        self.write(PROBLEM)
        self.refute("generate --cases 20 --out made", 0)
        self.assertEqual(self.assert_answers_are_sums(), 20)


class WhenMostAreDeclined(InFolder):
    def test_the_pass_is_thin(self):
        self.write({"input.format": ARRAY, "brute.c": summing(end="if (s % 997 != 500) return 77;"),
                    "sol.c": summing()})
        reply = self.refute("stress sol.c --time 3", "OK")
        self.assertIn("status 77", reply.solution["thin_reason"])

    def test_nothing_passes_if_all_are(self):
        self.write({**PROBLEM, "brute.c": summing(end="return 77;"), "sol.c": summing()})
        self.assertIn("status 77", self.refute("stress sol.c --time 2", 3).error)


class BeyondTheReference(InFolder):
    def test_a_solution_that_illegal_inputs_crash_is_not_accused(self):
        self.write({**PROBLEM, "brute.c": SLOW_PAST_50,
                    "sol.c": summing(end="if (s % 2) abort();")})
        reply = self.refute("stress sol.c --time 4", "OK")
        self.assertIn("may be illegal", reply.solution["thin_reason"])

    def test_another_crash_is_reported_as_not_validated(self):
        self.write({**PROBLEM, "brute.c": SLOW_PAST_50,
                    "sol.c": summing(end="if (n > 150) abort();")})
        self.assertFalse(self.refute("stress sol.c --shrink-time 1", "RE").failure["validated"])


if __name__ == "__main__":
    unittest.main()
