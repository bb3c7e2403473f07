"""The samples, played with the blue button alone."""

import collections

from harness import Case, pdf_text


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

    def test_each_map_is_scaled_as_it_was_drawn(self):
        for system, metres in (("asl", 14000), ("free", 9000)):
            shown = self.new(system, sample=True).show()["map"]
            self.assertAlmostEqual(shown["width_px"] * shown["metres_per_pixel"], metres, msg=system)

    def test_each_sample_starts_whole_with_nothing_to_undo(self):
        for system, least in (("asl", 6), ("free", 3)):
            with self.subTest(system):
                game = self.new(system, sample=True)
                shown = game.show()
                elements = collections.Counter(unit["side"] for unit in shown["units"] if unit["at"])
                self.assertEqual(len(elements), 2)
                self.assertGreaterEqual(min(elements.values()), least)
                self.assertIsNotNone(shown["map"]["metres_per_pixel"])
                self.assertIn("sound", game.run("check").stdout)
                self.refused(game, "nothing to undo", "undo")
