"""Faults that show only when the answer is on, or just past, a number in the programs."""
import unittest

from folder import InFolder, c_program

FORMAT = 'R in 1..10, C in 1..10\narrows[R][C] in "URDL"\n(r, c) in arrows\n'


def walking(printed):
    """A robot follows the arrow under it, which then turns, for `steps` until it is outside."""
    return c_program(r"""
char arrows[12][12]; int rows, columns, r, c, steps = 0;
scanf("%d %d", &rows, &columns);
for (int i = 0; i < rows; ++i) scanf("%s", arrows[i]);
scanf("%d %d", &r, &c);
for (; r >= 1 && r <= rows && c >= 1 && c <= columns; ++steps) {
  char* arrow = &arrows[r - 1][c - 1], now = *arrow;
  r += (now == 'D') - (now == 'U'), c += (now == 'R') - (now == 'L');
  *arrow = now == 'U' ? 'R' : now == 'R' ? 'D' : now == 'D' ? 'L' : 'U';
}
printf("%d\n", """ + printed + ");")


class ALimitInTheReference(InFolder):
    def setUp(self):
        super().setUp()
        self.write({"input.format": FORMAT, "brute.c": walking("steps > 400 ? -1 : steps")})

    def test_is_passed_by_exactly_one_in_few_runs_of_the_solution(self):
        self.write({"sol.c": walking("steps - 1 > 400 ? -1 : steps")})
        failure = self.refute("stress sol.c --cases 8000 --shrink-time 0.2", "WA").failure
        self.assertEqual((failure["expected"], failure["actual"]), ("-1\n", "401\n"))

    def test_is_raised_only_to_choose_inputs(self):
        self.write({"sol.c": walking("steps <= 400 ? steps : -1")})
        self.refute("stress sol.c --cases 4000", "OK")


if __name__ == "__main__":
    unittest.main()
