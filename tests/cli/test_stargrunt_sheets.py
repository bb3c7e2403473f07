"""What a Stargrunt battle prints."""

from harness import Case, pdf_text, tool

RULES = {"summed_dice": "Summed dice.", "bail_out": "Crew bail-out.", "major_impact": "Major-impact escape.",
         "fighting_positions": "Fighting positions.", "snap_fire": "Snap fire.", "overwatch": "Overwatch.",
         "involuntary_trigger": "Involuntary trigger.", "sustained_fire": "Sustained fire.",
         "ip_reaction": "In-position reaction.", "sniper_identification": "Target identification.",
         "spotters": "Spotters.", "sniper_mobility": "Sniper mobility.", "stealth": "Stealthy movement.",
         "hidden_movement": "Hidden sniper movement."}


def pages(path):
    return tool("pdftotext", "-raw", path, "-").split("\f")[:-1]


class Sheets(Case):
    def test_a_sides_setup_sheet_and_cards_hold_its_own_units_alone(self):
        game = self.new("stargrunt", sample=True)
        self.assertEqual(game.scenarios("--as", "Militia"), ["setup"])
        (setup,) = pages(game.print("setup", "--as", "Militia"))
        self.assertIn("72″ by 48″", setup)
        self.assertIn("51″ east, 20″ south", setup)
        self.assertIn("Heron is hidden", setup)
        self.assertNotIn("Able Squad", setup)
        self.assertNotIn("Heron", pdf_text(game.print("setup", "--as", "Marines")))

        cards = pdf_text(game.print("roster", "--as", "Militia"))
        self.assertRegex(cards, "Heron.*Veteran, leadership 1.*8″ or D8×2.*Sniper rifle D10 D10 20″, to 100″")
        self.assertNotIn("Able Squad", cards)
        self.assertEqual([("Able Squad" in page, "Heron" in page) for page in pages(game.print("roster"))],
                         [(True, False), (False, True)])

    def test_the_reference_is_one_page_of_the_rules_that_are_on(self):
        game = self.new("stargrunt")
        names = list(RULES)
        for chosen in (names, names[1::2], names[::2], []):
            game.do("stargrunt.options " + " ".join(f"{name}={str(name in chosen).lower()}" for name in names))
            (page,) = pages(game.print("house-rules"))
            in_play = [name for name in chosen
                       if "overwatch" in chosen or name not in ("involuntary_trigger", "sustained_fire")]
            self.assertEqual([name for name in names if RULES[name] in page], in_play)
            self.assertIn("Regular, D8 8 16 24 32 40", page)

    def test_the_reference_follows_the_readings(self):
        game = self.new("stargrunt")
        self.assertIn("give no final defensive fire", pdf_text(game.print("house-rules")))
        game.do("stargrunt.options book_final_fire=true")
        self.assertNotIn("give no final defensive fire", pdf_text(game.print("house-rules")))

    def test_g2_the_chart_page_gives_both_chances(self):
        text = pdf_text(self.new("stargrunt").print("dice"))
        self.assertIn("D12×3, multiplied 3D12, summed", text)
        self.assertRegex(text, r"D12×3 3D12 (\S+ ){4}20.8% 6.9%")
