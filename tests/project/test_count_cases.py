"""The count that ends build-aux/test hides no failure."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COUNTER = Path(__file__).resolve().parents[2] / "build-aux" / "count_cases.py"


def count(*programs):
    with tempfile.TemporaryDirectory() as logs:
        lines = (json.dumps({"result": result, "stdout": output}) + "\n" for result, output in programs)
        Path(logs, "testlog.json").write_text("".join(lines))
        done = subprocess.run([sys.executable, COUNTER, logs], capture_output=True, text=True)
    return done.returncode, done.stdout.splitlines()[-1]


class Count(unittest.TestCase):
    def test_cases_are_added_up(self):
        self.assertEqual(count(("OK", "1..3\nok 1 a\n# ok\nok 2 b\nok 3 c # SKIP why\n"), ("SKIP", "1..0 # SKIP\n")),
                         (0, "2 passed, 0 failed, 2 skipped"))

    def test_a_failed_case_counts_once(self):
        self.assertEqual(count(("FAIL", "ok 1 a\nnot ok 2 b\n")), (1, "1 passed, 1 failed, 0 skipped"))

    def test_a_crash_or_timeout_is_a_failure(self):
        self.assertEqual(count(("ERROR", "1..2\nok 1 a\n"), ("TIMEOUT", "")), (1, "1 passed, 2 failed, 0 skipped"))

    def test_running_nothing_is_no_success(self):
        self.assertEqual(count(), (1, "0 passed, 0 failed, 0 skipped"))
