"""Files from each released format open whole, undo to their beginning, and play on. See docs/file-format.md."""

import json
import pathlib
import shutil

from harness import Campaign, Case, run_json

FORMATS = pathlib.Path(__file__).parents[1] / "formats"


def systems_kept(version):
    return {orders.stem for orders in (FORMATS / str(version)).glob("*.orders")}


class Formats(Case):
    def assert_holds(self, found, kept, where):
        """A later release may show more, and word things otherwise, but has every key, item, number and name."""
        if isinstance(kept, dict):
            for key, value in kept.items():
                self.assertIn(key, found, where)
                self.assert_holds(found[key], value, f"{where}.{key}")
        elif isinstance(kept, list):
            self.assertEqual(len(found), len(kept), where)
            for index, value in enumerate(kept):
                self.assert_holds(found[index], value, f"{where}[{index}]")
        elif not isinstance(kept, str) or " " not in kept or where.endswith(".name"):
            self.assertEqual(found, kept, where)

    def open_whole(self, folder, name):
        game = Campaign(pathlib.Path(shutil.copy(folder / f"{name}.acetate", self.folder)))
        kept = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
        self.assert_holds({"show": game.show(), "journal": game.journal()}, kept, name)
        game.run("check")
        return game

    def check_system(self, folder, system):
        game, desk = self.open_whole(folder, system), self.open_whole(folder, f"{system}-player")
        desk.run("undo")
        desk.run("redo")
        desk.run("send", self.folder / "sent.orders")
        game.run("import", "orders", self.folder / "sent.orders")

        turn = game.show()["turn"]
        game.run("autoplay", "--turns", "1")
        self.assertGreater(game.show()["turn"], turn)

        # `check` has undone every step in memory; this does so in a file, all at once.
        game.run("template", self.folder / f"{system}-start", "--to", "0")
        self.assertEqual(Campaign(self.folder / f"{system}-start").show()["units"], [])

    def test_every_system_in_every_format(self):
        (present,), = self.new("free").sql("PRAGMA user_version")
        self.assertEqual(systems_kept(present), set(run_json("describe", "side.add")["systems"]))
        for version in range(1, present + 1):
            self.assertTrue(systems_kept(version))
            for system in sorted(systems_kept(version)):
                with self.subTest(format=version, system=system):
                    self.check_system(FORMATS / str(version), system)
