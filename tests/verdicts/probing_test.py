"""Problems with a validator and no format, whose bounds and rules are found by probing."""
import os
import unittest
from unittest import mock

from folder import INT_SUM, SUM, InFolder, c_program, generating, summing, values

SAMPLES = {"samples/1.in": "3\n1 5 6\n", "samples/2.in": "5\n9 2 7 4 8\n"}
WRONG_WHEN_LONG = summing(end="if (n > 150) ++s;")


def validator(size="n >= 1 && n <= 200", value="x >= 1 && x <= 1000000000", start=""):
    return c_program(f"""int n = 0; long long x = 0; char end = 0;
if (scanf("%d%c", &n, &end) != 2 || end != '\\n' || !({size})) return 1;
{start}
for (int i = 1; i <= n; ++i)
  if (scanf("%lld%c", &x, &end) != 2 || end != (i < n ? ' ' : '\\n') || !({value})) return 1;
return getchar() != EOF;""")


class Probed(InFolder):
    def setUp(self):
        super().setUp()
        self.write({**SAMPLES, "validator.c": validator(), "brute.c": SUM, "sol.c": SUM})


class AValidator(Probed):
    def test_gives_values_past_the_samples(self):
        self.write({"sol.c": INT_SUM})
        reply = self.refute("stress sol.c --cases 2000", "WA")
        self.assertEqual(reply.report["format"], "n in 1..200\na[n] in 1..1e9\n")
        self.assertEqual(sum(values(reply.failure["input"])), 2**31)
        self.assertTrue(reply.failure["validated"])

    def test_gives_sizes_past_the_generator(self):
        self.write({"gen.c": generating(), "sol.c": WRONG_WHEN_LONG})
        reply = self.refute("stress sol.c --cases 2000", "WA")
        self.assertEqual(values(reply.failure["input"]), [1] * 151)

    def test_is_not_probed_for_a_fault_that_the_generator_finds(self):
        self.write({"gen.c": generating(), "sol.c": INT_SUM})
        self.assertNotIn("Probing", self.refute("stress sol.c --cases 2000", "WA").notes)

    def test_gives_a_pass_that_is_not_thin(self):
        reply = self.refute("stress sol.c --cases 600", "OK")
        self.assertFalse(reply.solution["thin"], str(reply))

    def test_shows_a_timeout_that_is_beyond_the_reference(self):
        slow = summing(end="for (volatile int stuck = n > 1500; stuck;) {}")
        self.write({"validator.c": validator("n >= 1 && n <= 2000"),
                    "brute.c": slow, "sol.c": slow})
        self.refute("stress sol.c --time 4 --time-limit 0.2 --shrink-time 2", "TLE")

    def test_needs_the_samples_only_for_their_layout(self):
        self.write({"sol.c": INT_SUM})
        self.refute("stress sol.c --cases 2000 --no-saved", "WA")

    def test_keeps_to_max(self):
        self.write({"sol.c": WRONG_WHEN_LONG})
        self.refute("stress sol.c --cases 600 --max n=150", "OK")

    def test_may_be_in_another_language_and_protocol(self):
        (self.folder / "validator.c").unlink()
        self.write({"validator.py": "n = int(input())\na = list(map(int, input().split()))\n"
                                    "assert 2 <= n == len(a) == len(set(a)) <= 60\n"
                                    "assert all(-9 <= x <= 99 for x in a)\nexit(42)\n"})
        made = values(self.refute("generate --largest", 0).report["generated"])
        self.assertEqual(len(set(made)), 60)

    def test_gives_init_its_format(self):
        self.refute("init", 0)
        self.assertTrue(self.read("input.format").endswith("\nn in 1..200\na[n] in 1..1e9\n"))


class TheCache(Probed):
    def test_spares_the_validator_until_it_changes(self):
        log = self.folder / "runs"
        counting = f'FILE* f = fopen("{log}", "a"); fputc(46, f); fclose(f);'
        with mock.patch.dict(os.environ, XDG_CACHE_HOME=str(self.folder.parent / "cache")):
            for most, is_new in ((200, True), (200, False), (300, True)):
                self.write({"validator.c": validator(f"n >= 1 && n <= {most}", start=counting),
                            "runs": ""})
                made = self.refute("generate --largest", 0).report["generated"]
                self.assertEqual(len(values(made)), most)
                self.assertEqual(len(self.read("runs")) > 1, is_new)


class ALaxValidator(Probed):
    def test_does_not_make_a_reference_broken_that_crashes(self):
        crashing = summing(each="if (x == 0) abort(); s += x;")
        self.write({"validator.c": validator(value="x >= 0 && x <= 9"),
                    "brute.c": crashing, "sol.c": crashing})
        self.assertIn("skipped as illegal", self.refute("stress sol.c --cases 600", "OK").notes)

    def test_does_not_accuse_a_solution_that_hangs_with_the_reference(self):
        hanging = summing(end="for (volatile int stuck = n == 1 && x == 0; stuck;) {}")
        self.write({"validator.c": validator(value="x >= 0 && x <= 9"),
                    "brute.c": hanging, "sol.c": hanging})
        self.refute("stress sol.c --cases 300 --time-limit 0.2", "OK")

    def test_does_not_let_a_crash_shrink_to_one_that_the_reference_shares(self):
        self.write({"validator.c": validator(value="x >= 0 && x <= 9"),
                    "brute.c": summing(each="if (x == 0) abort(); s += x;"),
                    "sol.c": summing(each="if (x == 0 || i == 6) abort(); s += x;")})
        self.assertEqual(values(self.refute("stress sol.c --cases 600", "RE").failure["input"]),
                         [1] * 7)

    def test_may_crash_on_what_it_did_not_foresee(self):
        self.write({"validator.c": validator(start="if (n == 2) *(volatile int*)0 = 0;"),
                    "sol.c": INT_SUM})
        self.refute("stress sol.c --cases 2000", "WA")

    def test_gives_no_bound_that_it_does_not_check(self):
        self.write({"validator.c": validator(value="x == (int)x"), "sol.c": INT_SUM})
        reply = self.refute("stress sol.c --cases 600", "OK")
        self.assertIn("no upper bound was found for a", reply.notes)

    def test_that_accepts_anything_leaves_a_pass_thin(self):
        self.write({"validator.c": c_program("return 0;"), "gen.c": generating()})
        reply = self.refute("stress sol.c --cases 300", "OK")
        self.assertIn("no full-size input", reply.solution["thin_reason"])


if __name__ == "__main__":
    unittest.main()
