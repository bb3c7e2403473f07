"""A player's web page as a file: how large it is, and what it depends on."""

import json
import random
import re

from harness import run_json, write_png
from war import WarCase, army

MOST_BYTES = 5_000_000
PLAYERS = "player.add name=Anna side=Prussia\nplayer.add name=Boris side=Alliance\n"


class PageFile(WarCase):
    def page(self, game, player, *words):
        folder = self.folder / f"post-{len(list(self.folder.iterdir()))}"
        game.run("dispatch", folder, *words)
        return next(folder.glob(f"{player}*.html")).read_bytes()

    def test_nothing_is_left_over_from_another_players_page(self):
        game = self.war(army("Fritz", 33, None), army("Daun", 3, None), then=PLAYERS)
        alone = self.page(game.copy("alone"), "Boris", "--side", "Alliance")
        self.assertTrue(self.page(game, "Boris") == alone)
        self.assertNotIn(b"Fritz", alone)
        self.assertIn(b'<template id="region-35">', alone)
        self.assertLess(len(alone), MOST_BYTES)

    def test_a_correction_is_marked(self):
        game = self.war(army("Fritz", 33, None), then=PLAYERS).play("syw.order unit=Fritz efforts=screen")
        mark = b'<strong class="correction">Correction</strong>'
        self.assertNotIn(mark, self.page(game, "Anna", "--side", "Prussia"))
        game.run("undo")
        self.assertIn(mark, self.page(game, "Anna", "--side", "Prussia"))

    def test_a_scan_of_pure_noise_fits(self):
        noise = random.Random(1)
        scan = write_png(self.folder / "noise.png", 3000, 3000, [noise.randbytes(9000) for _ in range(3000)])
        game = self.war(army("Fritz", 33, None), then=PLAYERS)
        game.run("import", "map", scan)
        self.assertIn(len(self.page(game, "Anna", "--side", "Prussia")), range(MOST_BYTES // 4, MOST_BYTES))

    def test_chances_are_the_rulings_odds(self):
        game = self.war(army("Fritz", 19, None, of=("hussars",), rating=-1), then=PLAYERS)
        page = self.page(game, "Anna", "--side", "Prussia").decode()
        [form, *_] = json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', page)[1])["forms"]
        [table] = [field["sequence"] for field in form["fields"] if "sequence" in field]
        moves = {step["value"]: step["move"] for step in table["steps"]}
        for plan in [["march 14"], ["march 18", "screen"], ["march 18", "scout 13 14", "march 12"]]:
            state = table["states"][-1]
            for effort in plan:
                [(following, chance)] = [move[1:] for move in state["moves"] if move[0] == moves[effort]]
                state = table["states"][following]
            odds = run_json("odds", "syw.efforts", "square=19", "rating=-1", f"efforts={json.dumps(plan)}")
            exact = sum(row["probability"] for row in odds["results"] if row["result"]["completed"] == len(plan))
            self.assertAlmostEqual(float(chance.rstrip("%")), 100 * exact, delta=0.5, msg=plan)
