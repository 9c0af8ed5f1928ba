"""Setups that invite a false accusation or an empty pass, each with its right result."""
import shutil
import unittest

from folder import (ARRAY, DROPS_THIRD, INT_SUM, OVERFLOWING_INPUT, READS_FILE, SUM, InFolder,
                    c_program, generating, summing, values)

SUMS = {"input.format": ARRAY, "brute.c": SUM, "sol.c": SUM, "wrong.c": DROPS_THIRD}
PYTHON_SUM = "input()\nprint(sum(map(int, input().split())))\n"
SPIN = "for (volatile int spin = 1; spin;) {}"
needs_java = unittest.skipUnless(shutil.which("javac"), "needs a JDK")


def of_n(body):
    return c_program(f'long long n; scanf("%lld", &n);\n{body}')


ECHO = of_n(r'printf("%lld\n", n);')


def java_sum(total):
    return f"""public class Main {{ public static void main(String[] args) {{
  var in = new java.util.Scanner(System.in); {total} s = 0;
  for (int n = in.nextInt(); n > 0; --n) s += in.nextInt();
  System.out.println(s);
}} }}
"""


class AnUnsoundReference(InFolder):
    def test_overflow_on_a_generators_input_is_named_by_its_line(self):
        self.write({"gen.c": generating(), "brute.c": INT_SUM, "sol.c": SUM})
        self.assertIn("brute.c:8", self.refute("stress sol.c --cases 40", "OK").notes)

    def test_overflow_on_a_sample_is_not_saved_as_its_answer(self):
        self.write({**SUMS, "brute.c": INT_SUM, "samples/1.in": OVERFLOWING_INPUT})
        self.assertIn("brute.c:8", self.refute("stress sol.c --cases 40", "OK").notes)
        self.refute("test sol.c", "OK")
        self.assert_answers_are_sums()

    def test_overflow_on_a_tiny_input_is_named(self):
        self.write({
            "input.format": "n in 1..1e6\n",
            "brute.c": of_n("long long f = 1; int z = 0; for (int i = 1; i <= n; ++i) f *= i;\n"
                            r'for (; f && f % 10 == 0; f /= 10) ++z; printf("%d\n", z);'),
            "sol.c": of_n(r'int z = 0; while (n) z += n /= 5; printf("%d\n", z);')})
        self.assertIn("brute.c:6", self.refute("stress sol.c --cases 100", "OK").notes)

    def test_narrowing_gets_a_warning(self):
        self.write({**SUMS, "brute.c": summing(end="s = (int)s;")})
        self.assertIn("probably overflowed", self.refute("stress sol.c --cases 100", "OK").notes)

    @needs_java
    def test_wrapping_in_java_gets_a_warning(self):
        self.write({**SUMS, "Main.java": java_sum("int"), "samples/1.in": OVERFLOWING_INPUT})
        reply = self.refute("stress sol.c --reference Main.java --cases 10", "OK")
        self.assertIn("probably overflowed", reply.notes)

    def test_reading_a_file_is_named_by_its_line(self):
        self.write({**SUMS, "brute.c": READS_FILE, "input.txt": "1\n5\n"})
        self.assertRegex(self.refute("stress sol.c --cases 40", 3).error, r"(line |:)5\b")

    def test_an_exception_is_not_called_slowness(self):
        self.write({
            "input.format": 'A[1..10000] in "1".."9"\n',
            "brute.py": "text = input()\nif len(text) > 4300:\n"
                        "    raise ValueError('Exceeds the limit (4300 digits) for '\n"
                        "                     'integer string conversion')\nprint(len(text))\n",
            "sol.c": c_program(r'int n = 0; while (getchar() > 32) ++n; printf("%d\n", n);')})
        reply = self.refute("stress sol.c --time 4", "OK")
        self.assertNotIn("too slow", reply.notes)
        self.assertIn("Exceeds the limit", reply.notes)

    def test_distill_writes_no_overflowed_answer(self):
        self.write({**SUMS, "brute.c": INT_SUM,
                    "samples/1.in": OVERFLOWING_INPUT,
                    "crashes.c": summing(end="if (s > 2500000000) abort();")})
        reply = self.refute("distill crashes.c sol.c --cases 150 --out suite")
        self.assertEqual(reply.solutions["crashes.c"]["verdict"], "RE", str(reply))
        self.assertEqual(reply.solutions["sol.c"]["verdict"], "OK", str(reply))
        self.assert_answers_are_sums()

    def test_full_size_inputs_run_in_spite_of_its_overflow(self):
        self.write({**SUMS, "brute.c": INT_SUM, "crashes.c": summing(end="if (n > 100) abort();")})
        self.refute("stress crashes.c --cases 150", "RE")

    def test_generate_reports_a_crash_that_the_first_inputs_miss(self):
        self.write({"gen.c": generating(), "brute.c": summing(end="if (n == 2) abort();")})
        self.assertIn("brute.c", self.refute("generate --cases 40 --out suite", 3).error)

    def test_generate_reports_a_crash_on_a_small_input_of_a_format(self):
        self.write({**SUMS, "brute.c": summing(end="if (n == 3) abort();")})
        self.assertIn("brute.c", self.refute("generate --cases 60 --out suite", 3).error)


class AnInput(InFolder):
    def test_keeps_its_empty_last_line_as_a_sample(self):
        self.write({"sol.py": PYTHON_SUM, "samples/1.in": "0\n\n", "samples/1.ans": "0\n"})
        self.refute("test sol.py", "OK")

    def test_keeps_its_empty_last_line_when_generated_and_saved(self):
        self.write({"sol.py": PYTHON_SUM, "brute.c": SUM, "wrong.c": summing(end="s += !n;"),
                    "gen.c": c_program(r'puts(atoi(argv[1]) % 2 ? "0\n" : "1\n5");')})
        self.refute("stress sol.py --cases 10", "OK")
        failure = self.refute("stress wrong.c --cases 10", "WA").failure
        self.assertEqual(self.read(failure["file"]), "0\n\n")
        self.refute("test sol.py", "OK")

    def test_convicts_nobody_as_an_illegal_sample(self):
        self.write({**SUMS, "sol.py": PYTHON_SUM,
                    "samples/1.in": "\n3\n5 1 1200\n", "samples/1.ans": "1206\n"})
        self.assertRegex(self.refute("test sol.py", 3).error, r"1\.in.*illegal")
        self.write({"samples/2.in": "1\n5\n", "samples/2.ans": "5\n"})
        self.assertRegex(self.refute("test sol.py", "OK").notes, r"1\.in.*illegal")

    def test_obeys_max_when_shrunk_saved_or_kept(self):
        self.write({**SUMS, "wrong.c": summing(end="if (s > 150) s = 150;")})
        self.refute("stress sol.c --cases 100", "OK")
        unbounded = self.refute("stress wrong.c --cases 100", "WA").failure
        self.assertEqual(unbounded["input"], "1\n151\n")
        for option in ("", "--no-saved"):
            failure = self.refute(f"stress wrong.c --cases 100 --max a=100 {option}", "WA").failure
            self.assertLessEqual(max(values(failure["input"])), 100)

    def test_convicts_no_later_solution_if_only_guesses_vouch_for_it(self):
        # Each legal input is a multiple of 1,009, which no guess sees.
        self.write({"gen.c": c_program(r'printf("%d\n", 1009 * (atoi(argv[1]) % 997 + 1));'),
                    "brute.c": of_n(r'printf("%lld\n", n / 1009);'),
                    "sol.c": of_n(r'printf("%lld\n", (n + 1008) / 1009);'),
                    "wrong.c": of_n(r'printf("%lld\n", n / 1009 + (n > 5000));')})
        failure = self.refute("stress wrong.c --cases 40", "WA").failure
        self.assertFalse(failure["validated"])
        self.assertEqual(int(failure["original"]) % 1009, 0)
        self.assertEqual(self.read(failure["original_file"]), failure["original"])
        self.assertTrue((self.folder / failure["file"]).with_suffix(".unvalidated").exists())
        self.refute("stress sol.c --cases 40", "OK")
        self.refute("test sol.c", "OK")
        self.refute("test wrong.c", "WA")

    def test_is_never_half_made_by_a_pipeline(self):
        self.write({"refute.yaml": "generator: size.py {seed} | fill.py {seed}\n",
                    "size.py": "print(2)\n", "fill.py": "print(input())\nprint(1, 2)\n",
                    "brute.c": SUM, "sol.py": PYTHON_SUM})
        self.assertRegex(self.refute("stress sol.py --cases 5", 2).error, "pipe|shell")


class TheMachine(InFolder):
    def test_a_low_stack_limit_is_named(self):
        self.write({"input.format": "n in 1..1e6\n", "brute.c": ECHO,
                    "sol.c": "int f(int n) { volatile char pad[64]; pad[0] = 1;\n"
                             "return n ? f(n - 1) + pad[0] : 0; }\n"
                             + of_n(r'printf("%d\n", f(n));')})
        reply = self.refute("stress sol.c --cases 60", "OK", ulimit="-s 16384")
        self.assertTrue(reply.solution["thin"])
        self.assertIn("ulimit -s", reply.solution["thin_reason"])

    @needs_java
    def test_a_jvm_that_cannot_start_is_no_verdict(self):
        self.write({"Main.java": java_sum("long"), "samples/1.in": "1\n5\n", "samples/1.ans": "5"})
        self.assertIn("ulimit -v", self.refute("test Main.java", 3, ulimit="-v 4000000").error)

    def test_a_sanitizer_that_cannot_start_is_no_verdict(self):
        self.write(SUMS)
        reply = self.refute("stress sol.c --sanitize --cases 5 --jobs 1", 3, ulimit="-v 4000000")
        self.assertIn("ulimit -v", reply.error)

    def test_a_blocked_call_names_containment(self):
        self.write({"samples/1.in": "1\n", "samples/1.ans": "1\n",
                    "sol.py": "import multiprocessing\nwith multiprocessing.Pool(2):\n"
                              "    print(1)\n"})
        self.assertIn("--no-containment", self.refute("test sol.py", "RE").notes)


class ALikelyCause(InFolder):
    def test_is_a_tolerance(self):
        self.write({"input.format": "n in 1..100\n", "brute.c": of_n(r'printf("%.1f\n", n / 2.);'),
                    "sol.c": of_n(r'printf("%.9f\n", n / 2.);')})
        self.assertIn("--tolerance", self.refute("stress sol.c --cases 20", "WA").notes)

    def test_is_a_checker_and_a_minimal_input_is_soon_left_alone(self):
        colours = r'for (int i = 0; i < n; ++i) printf("%d ", 1 + (i + FIRST) % 2);'
        self.write({"input.format": "n in 2..10, m in 1..20\nrepeat m:\n  a, b in 1..n\n"
                                    "graph a, b: simple\n",
                    "brute.c": of_n(colours.replace("FIRST", "0")),
                    "sol.c": of_n(colours.replace("FIRST", "1"))})
        reply = self.refute("stress sol.c --cases 20", "WA")
        self.assertIn("checker", reply.notes)
        self.assertTrue(reply.failure["shrink"]["finished"])
        self.assertLess(reply.failure["shrink"]["runs"], 100)

    def test_is_not_needed_for_a_no_break_space_in_an_answer(self):
        self.write({"sol.c": SUM, "samples/1.in": "1\n1204\n", "samples/1.ans": "1204\u00a0\n"})
        self.refute("test sol.c", "OK")

    def test_is_a_checker_that_rejects_by_assertion(self):
        self.write({**SUMS, "checker.py": "import sys\n"
                    "assert open(sys.argv[2]).read() == open(sys.argv[3]).read()\n"})
        self.assertIn("To reject an output", self.refute("stress wrong.c --cases 100", 3).error)

    def test_is_not_an_ignored_seed_when_near_seeds_give_one_input(self):
        self.write({"gen.c": c_program(r'printf("%d\n", atoi(argv[1]) / 64 % 16);'),
                    "brute.c": ECHO, "sol.c": ECHO})
        self.assertNotIn("ignores its seed", self.refute("stress sol.c --cases 40", "OK").notes)


class APass(InFolder):
    def test_is_not_won_by_a_slow_classmate(self):
        self.write({**SUMS, "class/a_slow.c": summing(start="usleep(500000);"),
                    "class/b_wrong.c": summing(end="s += s % 40 == 17;")})
        reply = self.refute("stress class --seed 3 --jobs 2 --time 4 --shrink-time 1", 1)
        self.assertEqual(reply.solutions["b_wrong.c"]["verdict"], "WA", str(reply))
        self.assertEqual(reply.solutions["a_slow.c"]["verdict"], "OK", str(reply))

    def test_needs_a_full_size_input_however_slow_the_small_ones(self):
        self.write({**SUMS, "input.format": "n in 1..2e5\na[n] in 1..1e9\n",
                    "sol.c": summing(start="usleep(100000);", end="if (n > 100000) abort();")})
        self.refute("stress sol.c --jobs 2 --shrink-time 0.5", "RE")

    def test_is_thin_with_a_slow_reference_and_its_notes_are_true(self):
        self.write({**SUMS, "brute.c": summing(start="usleep(500000);")})
        reply = self.refute("stress sol.c --time 2 --jobs 2", "OK")
        self.assertTrue(reply.solution["thin"])
        self.assertLess(reply.solution["compared"], 20)
        if reply.report["coverage"]["large_inputs"] == 0:
            self.assertNotIn("larger inputs were checked", reply.notes)

    def test_says_in_its_first_line_that_it_is_thin(self):
        self.write(SUMS)
        first = self.run_refute("stress sol.c --cases 3").stdout.splitlines()[0]
        self.assertRegex(first, "thin.*--cases")

    def test_is_not_given_by_a_broken_validator(self):
        self.write({**SUMS, "validator.py": "assert int(input()) == m\n"})
        self.assertIn("NameError", self.refute("stress wrong.c --cases 5 --time 3", 3).error)

    def test_is_not_given_when_nobody_prints(self):
        self.write({**SUMS, "brute.c": c_program(""), "sol.c": c_program("")})
        self.assertIn("printed nothing", self.refute("stress sol.c --cases 20", 3).error)

    def test_is_not_given_by_a_saved_timeout(self):
        self.write({**SUMS, "input.format": "n in 1..5000\na[n] in 1..1000\n",
                    "slow.c": summing(end=f"if (n > 3000) {SPIN}"),
                    "wrong.c": summing(each="if (i < 2000) s += x;")})
        self.refute("stress slow.c --cases 200 --time-limit 0.1 --shrink-time 0.5", "TLE")
        self.refute("test wrong.c", "WA")

    def test_is_not_given_by_an_out_folder_above_the_problem(self):
        self.write({**SUMS, "samples/1.in": "3\n1 2 3\n"})
        self.refute("test wrong.c --out ../../junk", "WA")

    def test_is_thin_with_a_checker_that_accepts_anything(self):
        self.write({**SUMS, "checker.c": c_program('puts("0.0");')})
        reply = self.refute("stress wrong.c --cases 100", "OK")
        self.assertTrue(reply.solution["thin"])
        self.assertIn("accepted every wrong output", reply.notes)

    def test_generate_writes_no_answer_that_the_checker_rejects(self):
        self.write({"input.format": "n in 2..1000\n",
                    "brute.c": of_n(r'printf("%lld\n", n + (n > 20));'),
                    "checker.c": c_program('int n = 0, m = 0;\nfscanf(fopen(argv[1], "r"), "%d", '
                                           '&n); fscanf(fopen(argv[2], "r"), "%d", &m);\n'
                                           "return n != m;")})
        self.assertIn("checker", self.refute("generate --cases 20 --out suite", 3).error)
        for answer in self.folder.glob("suite/*.ans"):
            self.assertLessEqual(int(answer.read_text()), 20)


class AFailure(InFolder):
    TIMEOUT = "stress sol.c --time-limit 0.1 --time 3 --shrink-time 1 --cases 200"

    def test_by_timeout_says_that_the_reference_is_as_slow(self):
        slow = summing(end=f"if (n > 150) {SPIN}")
        self.write({**SUMS, "brute.c": slow, "sol.c": slow})
        self.assertIn("reference is as slow", self.refute(self.TIMEOUT, "TLE").notes)

    def test_by_such_a_timeout_gives_way_to_a_wrong_answer(self):
        self.write({**SUMS, "brute.c": summing(end=f"if (n > 150) {SPIN}"),
                    "sol.c": summing(end=f"if (n > 150) {SPIN} s += n == 3;"),
                    "samples/1.in": "200\n" + " ".join(["1"] * 200) + "\n"})
        reply = self.refute("stress sol.c --time-limit 0.1 --time 30 --cases 200", "WA")
        self.assertIn("also exceeds the time limit", reply.notes)

    def test_is_shrunk_from_its_answer_file_to_where_the_reference_answers(self):
        self.write({**SUMS, "brute.c": summing(end="if (n > 20) abort();"),
                    "big.in": "100\n" + " ".join(["2"] * 100) + "\n", "big.ans": "200\n"})
        self.assertEqual(self.refute("shrink big.in wrong.c", "WA").failure["input"], "3\n1 1 1\n")

    def test_that_depends_on_chance_is_kept_where_it_is_likely(self):
        # Fails n with a chance of 1 - 0.99^n: 63% at 100, and 1% at 1.
        self.write({"input.format": "n in 1..1000\n", "brute.c": ECHO, "big.in": "1000\n",
                    "sol.py": "import os\nn = int(input())\n"
                              "print(n + any(b < 3 for b in os.urandom(n)))\n"})
        self.assertGreater(int(self.refute("shrink big.in sol.py", 1).failure["input"]), 20)

    def test_counts_all_lines_of_a_long_output(self):
        self.write({"samples/1.in": "1\n", "samples/1.ans": "7\n",
                    "sol.c": c_program('for (int i = 0; i < 100000; ++i) puts("1");')})
        self.assertIn("of 100,000", self.run_refute("test sol.c").stdout)


class ManySamples(InFolder):
    def test_each_is_run_once(self):
        count = 1000
        self.write({f"samples/{i}.in": f"1\n{i + 1}\n" for i in range(count)})
        self.write({f"samples/{i}.ans": f"{i + 1}\n" for i in range(count)})
        self.write({"sol.c": summing(start='FILE* log = fopen(LOG, "a"); fputc(46, log); '
                                           "fclose(log);").replace("LOG", f'"{self.folder}/runs"')})
        reply = self.refute("test sol.c --no-containment", "OK")
        self.assertEqual(reply.solution["cases"], count)
        # A few are run again, to compare the warm executor with a fresh process.
        self.assertIn(len(self.read("runs")), range(count, count + count // 10))


if __name__ == "__main__":
    unittest.main()
