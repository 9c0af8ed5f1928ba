"""Undefined behaviour beyond the reference's reach, under the real sanitizers."""
import unittest

from folder import SUM, InFolder, generating, summing, values

# An int holds the sum of 2,147 of its values. The reference's table is too short for so many.
LONG_ARRAY = "n in 1..5000\na[n] in 1..1e6\n"
SHORT_REFERENCE = summing(each="if (i == 1000) abort(); s += x;")
HASH = "static int hash = 1; hash = hash * 1000003 + x;"
STRESS = "stress sol.c --cases 150 --jobs 1"


class Suspicions(InFolder):
    def stress(self, solution, expect="OK", files=None):
        self.write({"brute.c": SHORT_REFERENCE, "sol.c": solution,
                    **(files or {"input.format": LONG_ARRAY})})
        return self.refute(STRESS, expect).solution["suspicions"]

    def test_overflow_is_suspected_at_its_line_and_convicts_nobody_later(self):
        (suspicion,) = self.stress(summing(total="int", each=f"{HASH}\ns += x;"))
        self.assertIn("sol.c:9: signed integer overflow", suspicion["message"])
        self.assertGreaterEqual(sum(values(suspicion["input"])), 2**31)
        self.assertLess(len(values(suspicion["input"])), 5000)
        self.assertEqual(self.read(suspicion["file"]), suspicion["input"])
        self.assertEqual(self.assert_answers_are_sums(), 0)
        (again,) = self.refute(STRESS, "OK").solution["suspicions"]
        self.assertEqual(again["file"], suspicion["file"])
        self.assertEqual(self.stress(SUM), [])

    def test_hash_leak_and_deep_recursion_are_not_suspected(self):
        deep = ("int down(int n) { volatile char a[9][8], b[8], c[8], d[8];\n"
                "a[n % 9][0] = b[n % 8] = c[n % 8] = d[n % 8] = 0;\n"
                "return n ? down(n - 1) + b[n % 8] : 0; }\n")
        solution = summing(each=f"{HASH} s += x;",
                           end="if (!malloc(99)) s = 0; s += down(n * 250);")
        self.assertEqual(self.stress(deep + solution), [])

    def test_a_library_header_is_traced_to_the_solution(self):
        self.write({"input.format": LONG_ARRAY, "brute.c": SHORT_REFERENCE, "sol.cpp": (
            "#include <cstdio>\n#include <numeric>\nint n, a[5000];\nint main() {\n"
            'scanf("%d", &n); for (int i = 0; i < n; ++i) scanf("%d", a + i);\n'
            'printf("%d\\n", std::accumulate(a, a + n, 0)); }\n')})
        (suspicion,) = self.refute(STRESS.replace("sol.c", "sol.cpp"), "OK").solution["suspicions"]
        self.assertEqual(suspicion["subject"], "sol.cpp:6")

    def test_a_generator_s_own_input_is_shown_where_nothing_validates_a_smaller_one(self):
        generator = generating().replace("1 + rand() % 8", "rand() % 4 ? 3 : 3000").replace(
            "1000000000", "1000000")
        (suspicion,) = self.stress(summing(total="int"), files={"gen.c": generator})
        self.assertEqual(len(values(suspicion["input"])), 3000)

    def test_guessed_bounds_raise_no_suspicion(self):
        guessed = "n in 1..5000  # guess: the bound\na[n] in 1..1e6\n"
        self.assertEqual(self.stress(summing(total="int"), files={"input.format": guessed}), [])

    def test_a_failure_names_the_overflow_as_well_as_the_hash(self):
        self.write({"input.format": "n in 1..9\na[n] in 1..1e9\n", "brute.c": SUM,
                    "sol.c": summing(total="int", each=f"{HASH}\ns += x;")})
        reply = self.refute(STRESS, "WA")
        self.assertIn("sol.c:9: signed integer overflow", reply.failure["sanitizer"])
        self.assertNotIn("reference may have overflowed", reply.notes)

    def test_slowest_is_timed_at_several_sizes(self):
        self.write({"input.format": LONG_ARRAY, "brute.c": SUM, "sol.c": SUM})
        reply = self.refute(STRESS + " --slowest", "OK")
        growth = reply.solution["slowest"]["growth"]
        sizes = [timing["values"] for timing in growth["timings"]]
        self.assertEqual(sizes, sorted(set(sizes)))
        self.assertEqual(sizes[-1], len(reply.solution["slowest"]["input"].split()))


if __name__ == "__main__":
    unittest.main()
