"""Problems with no format: only samples to search from, or one long test to shrink."""
import unittest

from folder import InFolder, summing, values

SAMPLES = {"samples/1.in": "3\n1 5 6\n", "samples/2.in": "5\n9 2 7 4 8\n"}


class SamplesAlone(InFolder):
    def test_lead_to_a_failure_that_is_not_validated(self):
        self.write({**SAMPLES, "brute.c": summing(), "sol.c": summing(end="if (n == 4) ++s;")})
        reply = self.refute("stress sol.c --cases 400", "WA")
        self.assertEqual(values(reply.failure["input"]), [1, 2, 3, 4])  # no sample has a repeat
        self.assertFalse(reply.failure["validated"])

    def test_do_not_accuse_a_solution_that_crashes_with_the_reference(self):
        crashing = summing(end="if (s % 2) abort();")
        self.write({**SAMPLES, "brute.c": crashing, "sol.c": crashing})
        reply = self.refute("stress sol.c --cases 200", "OK")
        self.assertTrue(reply.solution["thin"], str(reply))
        self.assertIn("guessed from the samples", reply.notes)
        self.assertIn("skipped as illegal", reply.notes)


class AFormatWithGuesses(InFolder):
    def test_is_a_thin_pass_though_all_its_few_inputs_were_tried(self):
        tiny = "n in 1..1\na[n] in 1..2\n"
        self.write({"input.format": tiny, "brute.c": summing(), "sol.c": summing()})
        self.assertFalse(self.refute("stress sol.c", "OK").solution["thin"])
        self.write({"input.format": tiny + "# guess: a was 1..2\n"})
        self.assertTrue(self.refute("stress sol.c", "OK").solution["thin"])


class ALongTest(InFolder):
    def test_is_shrunk_past_a_reference_that_cannot_answer_it(self):
        numbers = [100_000 + i * 7919 % 10_007 for i in range(5000)]
        reading = "input()\na = list(map(int, input().split()))\n"
        self.write({"big.in": f"{len(numbers)}\n{' '.join(map(str, numbers))}\n",
                    "big.ans": f"{max(numbers)}\n",
                    "brute.py": reading + "assert len(a) <= 500\nprint(max(a))\n",
                    "sol.py": reading + f"print(-1 if {{{numbers[777]}, {numbers[3333]}}} <= set(a)"
                                        " else max(a))\n"})
        failure = self.refute("shrink big.in sol.py", "WA").failure
        self.assertEqual(values(failure["input"]), sorted([numbers[777], numbers[3333]]))


if __name__ == "__main__":
    unittest.main()
