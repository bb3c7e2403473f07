"""Up Front on the map: the blue button to the first sheet, a result, and a campaign begun from nothing."""
from cli.harness import Campaign, pdf_text, write_png
from room import WindowCase

BLUE_BUTTON = ("Leave It to the Staff", "Accept", "Answer", "Let It Fall", "Leave It to the Staff", "Accept",
               "Run the Clock", "Accept")

# A canal runs down column N, just west of the middle of the map, and has one bridge.
CANAL = """
map.calibrate from=0,0 to=1000,0 km=1
side.add name=Germans
side.add name=Russians
unit.add name=Adler side=Germans size=company at=370,380
unit.add name=Berkut side=Russians size=company at=960,740
upfront.mark terrain=Water hexes=N1-N18
upfront.mark terrain=Road hexes=N7
"""


class Ground(WindowCase):
    def groups(self, game):
        return {each["name"]: each for each in game.show()["groups"]}

    def test_the_blue_button_leads_to_the_sheets_and_a_result_comes_back(self):
        window = self.launch()
        window.click("The Foundry District")
        for step in BLUE_BUTTON:
            window.click(step)
        sheets = pdf_text(self.print_sheets("Print the Sheets"))
        for text in ("Kompanie Brandt. Attacks from hex L9", "Rifle Platoon 1. Enters on turn 10", "Wire in P7, P8"):
            self.assertIn(text, sheets)

        window.click("Enter the Result")
        window.wait_for_title("The Attack at 07:00")
        window.fill("Kompanie Brandt: Ends in hex", "P9")
        window.fill("Kompanie Brandt: 4-6-7, Lost", "10")
        window.click("Record the Result")
        window.wait_for_text("only 9")
        window.fill("Kompanie Brandt: 4-6-7, Lost", "2")
        window.click("Record the Result")
        window.wait_for_text("Turn 5")
        self.quit()

        groups = self.groups(Campaign(next(self.home.rglob("The Foundry District.acetate"))))
        self.assertEqual((groups["Kompanie Brandt"]["hex"], groups["Rifle Platoon 1"]["stage"]), ("P9", "in-play"))
        self.assertRegex(groups["Kompanie Brandt"]["force"], "^7 × 4-6-7")

    def test_terrain_works_and_a_move_on_the_referees_own_map(self):
        game = self.new("upfront")
        game.run("import", "map", write_png(self.folder / "map.png", 1000, 760))
        game.script(CANAL)
        window = self.open(game)

        window.click("Give Fortification Points…")
        window.wait_for_title("Give Fortification Points")
        window.click("Give Fortification Points", "push button")
        window.click("Site the Works")
        window.click("Wire\n12 FPP")
        window.click_at(self.spot(0, 0))
        window.click("Place Them")
        window.click("Mark the Terrain…")
        window.find("Mark Them")
        window.drag(self.spot(120, -100), self.spot(120, 100))
        window.click("Mark Them")
        self.wait_until(lambda: "as Woods" in game.journal()[-1])
        self.assertRegex(game.journal()[-1], r"Marked 1\d hexes")
        self.quit()

        game.script("upfront.options real_deck=true\nupfront.deal\n" + "upfront.enter side=Germans type=flank\n" * 5
                    + "upfront.enter side=Russians type=cower\n" * 4 + "upfront.movement side=Germans")
        window = self.open(game)
        window.click("Plot the Move")
        window.find("Move the Group")
        window.click_at(self.spot(20, 0))
        window.find("Cover in N7")
        window.click("Move the Group")
        self.wait_until(lambda: self.groups(game)["Adler"]["hex"][0] in "OPQR")
        self.quit()
        self.assertEqual([each["work"] for each in game.show()["works"]], ["Wire"])
