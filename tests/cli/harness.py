"""Runs the real acetate-cli, which $ACETATE_CLI names, on campaigns in a temporary folder."""

import contextlib
import json
import os
import pathlib
import re
import shlex
import shutil
import sqlite3
import struct
import subprocess
import tempfile
import unittest
import zlib

CLI = os.path.abspath(os.environ["ACETATE_CLI"])
DONE, REFUSED, MISUSED = 0, 1, 2

# A sanitizer exits with 1, just as a refusal does, so its words are what tells them apart.
TROUBLE = re.compile(r"Sanitizer|runtime error:|-(CRITICAL|WARNING|ERROR) \*\*")

# Under Meson's MALLOC_PERTURB_, a realloc beside a large free block fills all of it, so those stay off the heap.
# A worker thread's own heap makes that far worse.
SMALL_HEAP = {"MALLOC_MMAP_THRESHOLD_": "131072", "MALLOC_ARENA_MAX": "1"}


def environment(**changes):
    return {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", **SMALL_HEAP, **changes}


def run(*words, statuses=(DONE,), stdin=b"", env=None):
    """The finished process, with its output as text. Any other status, or a sanitizer's report, fails the test."""
    done = subprocess.run([CLI, *words], input=stdin.encode() if isinstance(stdin, str) else stdin,
                          capture_output=True, env=env or environment(), timeout=120, check=False)
    done.stdout = done.stdout.decode()
    done.stderr = done.stderr.decode(errors="replace")
    if done.returncode not in statuses or TROUBLE.search(done.stderr):
        raise AssertionError(f"{words} exited with {done.returncode}, not {statuses}:\n{done.stdout}{done.stderr}")
    return done


def run_json(*words, **options):
    return json.loads(run(*words, "--json", **options).stdout)


def batch(questions):
    """The answers to a list of (ruling, fields, dice)."""
    lines = [json.dumps({"rule": rule, "fields": fields, "dice": dice}) for rule, fields, dice in questions]
    answers = [json.loads(line) for line in run("rule", "--batch", stdin="\n".join(lines)).stdout.splitlines()]
    if len(answers) != len(lines):
        raise AssertionError(f"{len(lines)} questions got {len(answers)} answers")
    return answers


def faces(total, count=3, sides=6):
    """Dice that add up to `total`."""
    assert count <= total <= count * sides
    return [(total + index) // count for index in range(count)]


def dice_of(card):
    return [die["value"] for test in card["trace"] for die in test["dice"]]


def cards(entry, ruling):
    return [card for card in entry["rulings"] if card["ruling"] == ruling]


def tool(*words):
    return subprocess.run(words, capture_output=True, check=True, env=environment()).stdout.decode()


def pdf_text(path):
    return " ".join(tool("pdftotext", "-raw", path, "-").split())


def write_png(path, width, height, rows=None):
    """An RGB picture from rows of bytes, or plain white."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    packer = zlib.compressobj(1)
    rows = rows or [b"\xff" * 3 * width] * height
    pixels = b"".join(packer.compress(b"\0" + row) for row in rows) + packer.flush()
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
                     + chunk(b"IDAT", pixels) + chunk(b"IEND", b""))
    return path


class Campaign:
    def __init__(self, path, env=None):
        self.path = path
        self.env = env

    def run(self, verb, *words, **options):
        return run(verb, self.path, *words, env=self.env, **options)

    def json(self, verb, *words):
        return run_json(verb, self.path, *words, env=self.env)

    def do(self, line):
        """Gives one shell-quoted command, and returns its journal entry."""
        return self.json("do", *shlex.split(line))

    def script(self, text):
        self.run("script", stdin=text)

    def overrule(self, line):
        return self.json("overrule", *shlex.split(line))

    def show(self, *words):
        return self.json("show", *words)

    def positions(self):
        return {unit["name"]: unit["at"] for unit in self.show()["units"]}

    def journal(self, *words):
        return [entry["text"] for entry in self.json("journal", *words)]

    def scenarios(self, *words):
        return [sheet["name"] for sheet in self.json("sheets", *words) if sheet["kind"] == "scenario"]

    def print(self, sheet, *words):
        out = self.path.with_suffix(".pdf")
        self.run("print", sheet, out, *words)
        return out

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.path)) as database, database:
            return database.execute(statement, values).fetchall()

    def state(self):
        """Every entity as stored, including what `show` leaves out."""
        return self.sql("SELECT id, kind, body FROM entity ORDER BY id")

    def copy(self, name):
        return Campaign(shutil.copyfile(self.path, self.path.with_name(name + ".acetate")), self.env)


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix="acetate-")))
        self.made = 0

    def new(self, system, script="", sample=False, seed=1):
        self.made += 1
        campaign = Campaign(self.folder / f"game-{self.made}.acetate")
        campaign.run("new", "--system", system, "--seed", str(seed), *(["--sample"] if sample else ["--name", "Test"]))
        if script:
            campaign.script(script)
        return campaign

    def refused(self, campaign, cause, verb, *words, status=REFUSED, **options):
        """Checks that the cause is named on standard error alone, and that the file is untouched."""
        before = campaign.path.read_bytes()
        done = campaign.run(verb, *words, statuses=(status,), **options)
        self.assertIn(cause, done.stderr)
        self.assertEqual(done.stdout, "")
        self.assertTrue(campaign.path.read_bytes() == before, "the file has changed")
        return done.stderr

    def assert_rulings(self, ruling, rows):
        """Each row is the fields, the dice, and some fields of the result."""
        rows = list(rows)
        self.assertTrue(rows)
        for (fields, dice, expected), answer in zip(rows, batch((ruling, row[0], row[1]) for row in rows)):
            with self.subTest(fields=fields, dice=dice):
                self.assertIn("result", answer)
                self.assertEqual({key: answer["result"][key] for key in expected}, expected)

    def assert_near(self, point, expected, metres=1):
        for got, wanted in zip(point, expected, strict=True):
            self.assertAlmostEqual(got, wanted, delta=metres, msg=f"{point} is not {expected}")
