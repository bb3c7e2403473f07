"""What "meson install" leaves is a whole program, which owes nothing to the checkout."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = os.environ["ACETATE_BUILD_ROOT"]
PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='60'><circle r='50'/></svg>"


def run(*command, folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ACETATE_", "MESON_"))}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise AssertionError(f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="acetate install ")
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.root = cls.scratch / "root"
        # Debugging information would name the checkout.
        run("meson", "install", "-C", BUILD, "--strip", "--destdir", cls.root, folder=cls.scratch)

    def find(self, pattern):
        found = list(self.root.rglob(pattern))
        self.assertEqual(len(found), 1, pattern)
        return found[0]

    def cli(self, *arguments):
        return run(self.find("bin/acetate-cli"), *arguments, folder=self.scratch)

    def import_picture(self, campaign):
        (self.scratch / "map.svg").write_text(PICTURE)
        self.cli("new", campaign, "--system", "free")
        self.cli("import", campaign, "map", "map.svg")

    def test_prints_a_sheet_of_the_sample(self):
        self.cli("new", "sample.acetate", "--system", "asl", "--sample")
        sheet = json.loads(self.cli("sheets", "sample.acetate", "--json"))[0]
        self.cli("print", "sample.acetate", sheet["name"], "sheet.pdf")
        self.assertIn("Varenne", run("pdftotext", "sheet.pdf", "-", folder=self.scratch))

    def test_imports_a_picture(self):
        self.import_picture("own.acetate")
        self.assertEqual(json.loads(self.cli("show", "own.acetate", "--json"))["map"]["width_px"], 4000)

    def test_uses_its_own_tiler(self):
        tiler = self.find("acetate-tiler")
        self.addCleanup(tiler.rename(self.scratch / "real-tiler").rename, tiler)
        tiler.write_text("#!/bin/sh\necho 'the installed tiler' >&2\nexit 1\n")
        tiler.chmod(0o755)
        with self.assertRaisesRegex(AssertionError, "the installed tiler"):
            self.import_picture("refused.acetate")

    def test_no_file_names_the_checkout(self):
        for file in filter(Path.is_file, self.root.rglob("*")):
            for folder in (SOURCE, BUILD):
                with self.subTest(file=file.name, folder=folder):
                    self.assertFalse(os.fsencode(f"{folder}/") in file.read_bytes())

    def test_desktop_entry_finds_its_program_and_icon(self):
        lines = self.find("applications/org.acetate.Acetate.desktop").read_text(encoding="utf-8").splitlines()
        entry = dict(line.split("=", 1) for line in lines if "=" in line)
        self.find(f"icons/hicolor/scalable/apps/{entry['Icon']}.svg")
        self.find(f"bin/{entry['Exec'].split()[0]}")
