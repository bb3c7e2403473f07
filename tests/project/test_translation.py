"""The translators' template holds every marked string."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
MARKED = re.compile(r'\b(?:_|N_|N?C_|ngettext|AC_PLURAL) ?\(\s*"|translatable="(?:yes|true)"')


class Template(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        sources = subprocess.check_output([sys.executable, SOURCE / "po/list_sources.py"], text=True).splitlines()
        cls.xgettext = subprocess.run(
            ["xgettext", "--output=-", "--files-from=po/POTFILES", *os.environ["ACETATE_XGETTEXT"].split(), *sources],
            cwd=SOURCE, capture_output=True, encoding="utf-8")

    def test_xgettext_has_no_complaint(self):
        self.assertEqual((self.xgettext.returncode, self.xgettext.stderr), (0, ""))

    def test_every_file_with_marked_strings_is_read(self):
        marked = {str(file.relative_to(SOURCE))
                  for folder in ("src", "ui", "resources", "data") for file in (SOURCE / folder).rglob("*")
                  if file.suffix in (".c", ".h", ".ui") and MARKED.search(file.read_text(encoding="utf-8"))}
        read = set(re.findall(r"(\S+):\d+", self.xgettext.stdout))
        self.assertTrue(marked)
        self.assertEqual(marked - read, set())

    def test_plurals_and_the_desktop_entry_are_read(self):
        self.assertIn('msgid "%d turn"\nmsgid_plural "%d turns"', self.xgettext.stdout)
        self.assertIn('msgid "Wargame Map Room"', self.xgettext.stdout)
