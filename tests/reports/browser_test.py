"""Opens the HTML report of a real run in Chromium, wide and narrow. usage: THIS REFUTE"""
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
REFUTE = str(Path(sys.argv[1]).resolve())
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
SKIPPED = 77


def findings(page, width):
    # Chromium's sandbox does not start as root or in most containers, and the page is our own.
    dom = subprocess.run(
        [CHROMIUM, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
         "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={page.parent / 'profile'}",
         f"--window-size={width},800", "--virtual-time-budget=1000", "--dump-dom", page.as_uri()],
        capture_output=True, encoding="utf-8", check=True).stdout
    return json.loads(html.unescape(re.search("<title>(.*?)</title>", dom).group(1)))


class Page(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(scratch.cleanup)
        self.page = Path(scratch.name) / "report.html"
        run = subprocess.run(
            [REFUTE, "stress", HERE / "rook" / "solutions", "--problem", HERE / "rook", "--seed",
             "1", "--cases", "200", "--no-saved", "--json", "--html", self.page],
            cwd=scratch.name, capture_output=True, check=True)
        self.solutions = {each["path"]: each for each in json.loads(run.stdout)["solutions"]}
        with self.page.open("a", encoding="utf-8") as page:
            page.write(f"<script>{(HERE / 'page_probe.js').read_text()}</script>")

    def check_bug(self, bug):
        solution = self.solutions[bug["example"]]
        failure = solution["failure"]
        self.assertEqual((bug["copied"], bug["button"]), (failure["input"], "copied"))
        rows, columns = map(int, failure["input"].split()[:2])
        self.assertEqual((bug["cells"], bug["pointed"]), (rows * columns, 1))
        if solution["verdict"] == "WA":
            self.assertEqual(bug["got"], failure["actual"][:-1].replace("\x1b", "\\x1b"))
            self.assertEqual(bug["marks"], [failure[side].split()[0]
                                            for side in ("expected", "actual")])
            self.assertTrue(bug["beside"])

    def test_shows_the_run_and_fits_the_window(self):
        for width in (1280, 500):
            with self.subTest(width=width):
                found = findings(self.page, width)
                self.assertEqual(found["width"], width)
                self.assertEqual(found["rows"], len(self.solutions))
                self.assertEqual(len(found["bugs"]), 3)
                for bug in found["bugs"]:
                    self.check_bug(bug)
                self.assertGreater(max(found["bars"]), min(found["bars"]))
                self.assertFalse(found["overflows"])
                self.assertFalse(found["injected"])
                self.assertEqual(found["requests"], 0)


if __name__ == "__main__":
    if not CHROMIUM:
        print("skipped: Chromium is not installed")
        sys.exit(SKIPPED)
    unittest.main(argv=sys.argv[:1])
