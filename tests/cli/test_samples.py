"""The samples, played with the blue button alone."""

import collections
import json
import sys
from pathlib import Path

from harness import Case, pdf_text

SAMPLES = Path(__file__).resolve().parents[2] / "data" / "samples"
sys.path.append(str(SAMPLES / "maps"))
from traced import Traced  # noqa: E402


class Samples(Case):
    def test_advancing_reaches_a_printable_scenario(self):
        for seed in (1, 2, 3):
            with self.subTest(seed=seed):
                game = self.new("asl", sample=True, seed=seed)
                self.assertTrue(any("goes to the table" in game.json("advance")["text"] for _ in range(50)))
                text = pdf_text(game.print(game.scenarios()[0], "--all-copies"))
                self.assertEqual(text.count("VICTORY CONDITIONS"), 3)

    def test_advancing_carries_on_into_the_next_day(self):
        game = self.new("asl", sample=True, seed=4)
        self.assertTrue(any(game.json("advance")["text"] == "Day 2 begins" for _ in range(50)))
        self.assertTrue(any("goes to the table" in game.json("advance")["text"] for _ in range(20)))
        self.assertIn("sound", game.run("check").stdout)

    def test_marenburg_has_its_first_battle_within_a_few_clicks(self):
        for seed in (1, 2, 3):
            with self.subTest(seed=seed):
                game = self.new("piquet", sample=True, seed=seed)
                self.assertTrue(any(game.run("advance") and game.show()["battles"] for _ in range(6)))

    def test_marenburg_is_traced_just_as_it_is_drawn(self):
        """The picture is drawn from the script's lines, so tracing them must move nothing."""
        drawn = Traced(SAMPLES / "piquet.script", 1)
        network = json.loads(self.new("piquet", sample=True).sql(
            "SELECT body FROM entity WHERE kind = 'piquet.network'")[0][0])
        nodes = {complex(*node["at"]): node for node in network["nodes"]}
        bends = {complex(*at) for link in network["links"] for at in link["bends"]}
        self.assertEqual(bends | {at for at, node in nodes.items() if node["crossing"] == "none"},
                         {at for road in drawn.roads for at in road})
        self.assertEqual({node["name"]: at for at, node in nodes.items() if node["town"]}, drawn.towns)
        self.assertEqual(sum(node["crossing"] != "none" for node in nodes.values()), 6)
        self.assertEqual([[node["crossing"] for at, node in nodes.items() if abs(at - place) < 2]
                          for place, _, _ in drawn.crossings()],
                         [["bridge" if bridged else "unbridged"] for _, _, bridged in drawn.crossings()])

    def test_each_map_is_scaled_as_it_was_drawn(self):
        for system, metres in (("asl", 14000), ("free", 9000), ("piquet", 102400)):
            shown = self.new(system, sample=True).show()["map"]
            self.assertAlmostEqual(shown["width_px"] * shown["metres_per_pixel"], metres, msg=system)

    def test_each_sample_starts_whole_with_nothing_to_undo(self):
        for system, least in (("asl", 6), ("free", 3), ("piquet", 4)):
            with self.subTest(system):
                game = self.new(system, sample=True)
                shown = game.show()
                elements = collections.Counter(unit["side"] for unit in shown["units"] if unit["at"])
                self.assertEqual(len(elements), 2)
                self.assertGreaterEqual(min(elements.values()), least)
                self.assertIsNotNone(shown["map"]["metres_per_pixel"])
                self.assertIn("sound", game.run("check").stdout)
                self.refused(game, "nothing to undo", "undo")
