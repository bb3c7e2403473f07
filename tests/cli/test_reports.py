"""What a player's report says."""

import re

from harness import Case, pdf_text, tool
from test_dispatch_secrecy import SYSTEMS, open_orders
from test_free_orders import FORCES


class Reports(Case):
    def report(self, game, side, suffix=".txt"):
        self.made += 1
        folder = self.folder / f"post-{self.made}"
        game.run("dispatch", folder, "--side", side)
        [path] = folder.glob("*" + suffix)
        return pdf_text(path) if suffix == ".pdf" else " ".join(path.read_text(encoding="utf-8").split())

    def test_news_comes_first_and_then_what_is_asked_and_by_when(self):
        game = self.new("free", "deadline.set date=2027-03-14 time=20:00", sample=True)
        self.assertRegex(self.report(game, "Raiders"),
                         "To Raid commander, commanding Raiders.* Briefing .* What is asked of you .* "
                         "Please answer by 14 March 2027, 20:00: .*Orders for A Troop.* Sightings .* "
                         "ACETATE ORDERS .* Orders for A Troop .* END OF ORDERS$")

    def test_old_news_is_told_again_only_to_a_new_player(self):
        game = self.new("syw", sample=True)
        game.run("autoplay", "--turns", "1")
        self.assertIn("Turn 2 begins", self.report(game, "Prussia"))
        game.run("autoplay", "--turns", "1")
        later = self.report(game, "Prussia")
        self.assertRegex(later, "What has changed .* Turn 3 begins.* National Will .* Objectives .* Brigades")
        self.assertNotIn("Turn 2 begins", later)
        game.do("player.replace player='Prussian player' name=Henry")
        self.assertRegex(self.report(game, "Prussia"), "To Henry.* everything that your command has learned.* Turn 2 b")

    def test_a_tall_map_shrinks_to_follow_a_few_lines_of_news(self):
        game = self.new("syw", "syw.order unit='Advance Guard' efforts=screen\n" * 8, sample=True)
        game.run("dispatch", self.folder / "post", "--side", "Prussia")
        [pdf] = (self.folder / "post").glob("*.pdf")
        self.assertIn("THE MAP", tool("pdftotext", "-l", "1", pdf, "-"))

    def test_a_player_is_asked_for_orders_though_the_staff_would_fill_in(self):
        self.assertRegex(self.report(self.new("syw", sample=True), "Prussia"), "Advance Guard.? Square 32 · no orders")

    def test_a_sighting_is_a_sentence_that_names_the_side_only_for_the_referee(self):
        game = self.new("free", FORCES + "place.add name=Mill at=18000,9100\n"
                        "report.add unit=Anton side=Blue text='dust on the road'")
        self.assertIn("* An enemy was seen near Mill on turn 1, by Able: dust on the road.", self.report(game, "Blue"))
        self.assertIn("near Mill on turn 1, by Able (Blue): dust on the road.",
                      " ".join(pdf_text(game.print("situation")).split()))

    def test_points_are_written_as_places_and_read_as_grid_references(self):
        game = self.new("free", FORCES + "place.add name=Mill at=4000,5000\n"
                        "free.order unit=Able via=4001,5000 objective=4000,5000\nturn.next")
        game.run("dispatch", self.folder / "out", "--side", "Blue")
        [path] = (self.folder / "out").glob("*.txt")
        text = path.read_text(encoding="utf-8")
        self.assertRegex(text, r"(?s)\nvia: 4001,5000\n.*\nobjective: Mill\n")
        east, north = re.search(r"grid (\d{3}) (\d{3})", text).groups()  # Able, at 1000,1000.
        path.write_text(text.replace("via: 4001,5000", f"via: Grid {east} {north}, Mill").replace(
            "objective: Mill", f"objective: {int(east) + 20:03} {int(north) - 10:03}"), encoding="utf-8")
        game.run("import", "orders", path)
        self.assertEqual(game.show()["orders"][0]["route"], [[1050, 950], [4000, 5000], [3050, 1950]])

    def test_a_correction_says_so(self):
        game = self.new("free", "unit.move unit=Sappers to=3000,3000", sample=True)
        self.assertNotIn("correction", self.report(game, "Raiders"))
        game.run("undo")
        self.assertRegex(self.report(game, "Raiders"), "^Corrected Report.* This is a correction. It replaces")

    def test_a_battle_sheet_goes_out_on_its_own_day_only(self):
        game = self.new("asl", sample=True)
        for _ in range(20):
            if not game.scenarios("--as", "Allies"):
                game.run("advance")
        sheet = pdf_text(game.print(game.scenarios("--as", "Allies")[0], "--as", "Allies"))[:200]
        self.assertIn(sheet, self.report(game, "Allies", ".pdf"))
        self.assertIn("is in your PDF and on your web page", self.report(game, "Allies"))
        game.run("autoplay", "--turns", "1")
        self.assertNotIn(sheet, self.report(game, "Allies", ".pdf"))

    def test_the_orders_at_the_end_can_be_sent_back_as_they_are(self):
        for system in SYSTEMS:
            with self.subTest(system=system):
                game = self.new(system, sample=True)
                game.run("autoplay", "--turns", "1")
                if system != "stargrunt":  # Its players are at the table, and only send messages.
                    open_orders(game)
                player = game.show()["players"][0]
                game.run("dispatch", self.folder / system, "--side", player["side"])
                game.run("import", "orders", *(self.folder / system).glob("*.txt"))
                self.assertEqual(game.show()["players"][0]["revision"], 1)
                self.assertIn("Nothing for now", self.report(game, player["side"]))
