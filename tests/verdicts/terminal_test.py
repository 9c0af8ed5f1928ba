"""What a terminal shows while refute works."""
import contextlib
import fcntl
import os
import pty
import struct
import subprocess
import termios
import unittest

from folder import ARRAY, DROPS_THIRD, REFUTE, SUM, InFolder

LINE_UP = "\x1b[A"
ERASE_LINE = "\r\x1b[K"


class FailureSoFar(InFolder):
    def shown_by(self, solution, rows=40, columns=100):
        """All that `stress` writes to a terminal of that size on stderr."""
        self.write({"input.format": ARRAY, "brute.c": SUM, "a.c": solution,
                    "samples/1.in": "5\n11 12 13 14 15\n", "samples/1.out": "65\n"})
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        shown = b""
        with subprocess.Popen([REFUTE, "stress", "a.c", "--seed", "1", "--cases", "20"],
                              cwd=self.folder, stdout=subprocess.DEVNULL, stderr=terminal):
            os.close(terminal)
            with contextlib.suppress(OSError):
                while more := os.read(screen, 4096):
                    shown += more
        return shown.decode().replace("\r\n", "\n")

    def test_is_shown_as_found_then_shrunk_and_is_erased(self):
        shown = self.shown_by(DROPS_THIRD)
        self.assertRegex(shown, r"(?s)input\n5\n11 12 13 14 15\n\nexpected\n65\n\ngot\n52\n"
                                r".*input\n3\n1 1 1\n")
        self.assertEqual(shown.count(LINE_UP), shown.count("\n"))
        self.assertTrue(shown.endswith(ERASE_LINE))

    def test_fits_a_small_screen(self):
        shown = self.shown_by(DROPS_THIRD, rows=7, columns=12)
        first = shown.split(LINE_UP)[0]
        self.assertEqual(first.count("\n"), 6)
        self.assertIn("a.c: wro...\n", first)
        self.assertLess(max(map(len, first.replace(ERASE_LINE, "\n").splitlines())), 12)

    def test_a_pass_shows_only_progress(self):
        self.assertNotIn("\n", self.shown_by(SUM))


if __name__ == "__main__":
    unittest.main()
