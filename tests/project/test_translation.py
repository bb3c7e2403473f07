"""The template holds every marked string as it now stands, and each translation has them all."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
MARKED = re.compile(r'\b(?:_|N_|N?C_|ngettext|AC_PLURAL) ?\(\s*"|translatable="(?:yes|true)"')
TEMPLATE = SOURCE / "po/acetate.pot"


def run(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    return done.returncode, done.stderr


def entries(path):
    """Whichever files they come from, and in whatever order."""
    text = subprocess.check_output(["msgcat", "--no-location", "--no-wrap", path], encoding="utf-8")
    return set(text.strip().split("\n\n")[1:])


class Template(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.fresh = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "acetate.pot"
        cls.outcome = run(SOURCE / "build-aux/update-translations", cls.fresh)
        cls.text = cls.fresh.read_text(encoding="utf-8")

    def test_xgettext_has_no_complaint(self):
        self.assertEqual(self.outcome, (0, ""))

    def test_it_is_up_to_date(self):
        self.assertEqual(entries(self.fresh) ^ entries(TEMPLATE), set(), "Run build-aux/update-translations.")

    def test_every_file_with_marked_strings_is_read(self):
        marked = {str(file.relative_to(SOURCE))
                  for folder in ("src", "ui", "resources", "data") for file in (SOURCE / folder).rglob("*")
                  if file.suffix in (".c", ".h", ".ui") and MARKED.search(file.read_text(encoding="utf-8"))}
        read = {name for line in re.findall(r"^#: (.*)", self.text, re.MULTILINE) for name in line.split()}
        self.assertTrue(marked)
        self.assertEqual(marked - read, set())

    def test_plurals_and_the_desktop_entry_are_read(self):
        self.assertIn('msgid "%d turn"\nmsgid_plural "%d turns"', self.text)
        self.assertIn('msgid "Wargame Map Room"', self.text)


class Translations(unittest.TestCase):
    def test_each_is_complete_and_keeps_the_placeholders(self):
        for code in ("de", "fr"):
            with self.subTest(code):
                path = SOURCE / f"po/{code}.po"
                self.assertIn(code, (SOURCE / "po/LINGUAS").read_text(encoding="utf-8").splitlines())
                self.assertEqual(run("msgcmp", path, TEMPLATE), (0, ""))
                self.assertEqual(run("msgfmt", "--check", "--output-file=/dev/null", path), (0, ""))
                self.assertIn("machine translation", path.read_text(encoding="utf-8").splitlines()[0])
