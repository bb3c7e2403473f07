"""What "meson install" leaves is a whole program, which owes nothing to the checkout."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = os.environ["ACETATE_BUILD_ROOT"]
PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='60'><circle r='50'/></svg>"


def run(*command, folder, **changes):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ACETATE_", "MESON_"))}
    done = subprocess.run(command, cwd=folder, env=environment | changes, capture_output=True, encoding="utf-8")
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

    def test_each_kind_of_file_has_its_type_and_opens_in_acetate(self):
        self.cli("new", "war.acetate", "--system", "free")
        self.cli("do", "war.acetate", "side.add", "name=Blue")
        self.cli("do", "war.acetate", "player.add", "name=Anna", "side=Blue")
        self.cli("template", "war.acetate", "war.acetate-template")
        self.cli("dispatch", "war.acetate", "post")
        (self.scratch / "anna.orders").write_text("ACETATE ORDERS\n")
        share = self.scratch / "share"
        shutil.copytree(self.find("mime/packages"), share / "mime/packages")
        run("update-mime-database", share / "mime", folder=self.scratch)
        entry = self.find("applications/org.acetate.Acetate.desktop").read_text(encoding="utf-8")

        for pattern, expected in {
            "war.acetate": "application/x-acetate-campaign",
            "post/*.acetate": "application/x-acetate-player",
            "war.acetate-template": "application/x-acetate-template",
            "anna.orders": "text/x-acetate-orders",
        }.items():
            with self.subTest(pattern):
                found = run("gio", "info", "--attributes=standard::content-type", next(self.scratch.glob(pattern)),
                            folder=self.scratch, XDG_DATA_HOME=str(share))
                self.assertEqual(found.split()[-1], expected)
                self.assertRegex(entry, f"MimeType=.*{expected};")

    def test_manual_pages_hold_the_verbs(self):
        page = self.find("man1/acetate-cli.1").read_text(encoding="utf-8")
        self.assertIn("\\fBundo\\fR \\fIFILE\\fR\nTake back the last step.", page)
        self.assertNotIn("@", page + self.find("man1/acetate.1").read_text(encoding="utf-8"))

    def test_every_link_in_the_manual_leads_somewhere_in_it(self):
        manual = self.find("acetate/manual")
        pages = {page: page.read_text(encoding="utf-8") for page in manual.rglob("*.html")}
        self.assertIn(manual / "getting-started.html", pages)
        broken = []
        for page, text in pages.items():
            for path, anchor in re.findall(r'\b(?:href|src)="([^"#]*)#?([^"]*)"', text):
                target = Path(os.path.normpath(page.parent / path)) if path else page
                if not target.exists() or (anchor and f'id="{anchor}"' not in pages[target]):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])
