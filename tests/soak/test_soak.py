"""A few games of every system, and how build-aux/soak judges many."""

import os
import re
import runpy
import subprocess
import sys
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "build-aux" / "soak"
CLI = Path(os.environ["ACETATE_BUILD"], "src/cli/acetate-cli")
soak = runpy.run_path(str(SCRIPT))


def run(*words):
    return subprocess.run([sys.executable, SCRIPT, "--no-build", *words], capture_output=True, text=True, check=False)


def games(blue=0, red=0, drawn=0, endless=0):
    endings = [(True, "Blue")] * blue + [(True, "Red")] * red + [(True, None)] * drawn + [(False, None)] * endless
    return [soak["Game"](seed, "", seed, finished, True, winner, ["Blue", "Red"])
            for seed, (finished, winner) in enumerate(endings, 1)]


class Soak(unittest.TestCase):
    def test_three_seeds_of_each_system(self):
        usage = subprocess.run([CLI, "--help"], env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""},
                               capture_output=True, text=True, check=True).stdout
        for system in re.search("^Systems: (.+)", usage, re.MULTILINE)[1].split():
            with self.subTest(system):
                done = run("3", "--system", system, "--turns", "30")
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertRegex(done.stdout, r"Games: +3\nFaults: +0\n")

    def test_a_first_command_that_is_refused_is_a_fault(self):
        done = run("1", "--system", "piquet", "--first-command", "piquet.options stealing=true")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, "Seed 1: .*political points")

    def test_a_fault_names_its_seed(self):
        done = run("1", "--first", "7", "--system", "chess")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, "Seed 7: .*chess")

    def test_nine_in_ten_must_end(self):
        self.assertEqual(soak["failures"](games(blue=16, red=1, drawn=1, endless=2)), [])
        self.assertEqual(soak["failures"](games(blue=16, red=1, endless=3)),
                         ["Fewer than nine games in ten ended in peace."])

    def test_each_side_must_win_in_twenty_games(self):
        self.assertEqual(soak["failures"](games(blue=19)), [])
        self.assertEqual(soak["failures"](games(blue=19, drawn=1)), ["Red never won."])

    def test_summary(self):
        self.assertEqual([" ".join(line.split()) for line in soak["summary"](games(3, 2, 1, 1))],
                         ["Games: 7", "Faults: 0", "Ended in peace: 6", "Won by Blue: 3", "Won by Red: 2", "Drawn: 1",
                          "Last turn: least 1, median 4, most 7"])


class Year(unittest.TestCase):
    def test_a_piquet_year_with_every_option_on(self):
        done = run("1", "--system", "piquet", "--turns", "365", "--first-command",
                   "piquet.options supply=points scouting=true reveal=true politics=true stealing=true "
                   "message_cards=true")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stdout, r"Faults: +0\n")
