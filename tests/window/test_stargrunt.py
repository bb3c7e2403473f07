"""A turn at Kessler Station."""

from cli.harness import cards, pdf_text, write_png
from room import WindowCase

TABLE = (720, 480)
MARGIN = 16


def troops(game, name):
    shown = game.show()
    unit = next(unit for unit in shown["units"] if unit["name"] == name)
    return {**next(each for each in shown["troops"] if each["unit"] == unit["id"]), "at": unit["at"]}


class Stargrunt(WindowCase):
    def click_table(self, x, y):
        _, _, width, height = self.window.box(self.window.find("Map"))
        scale = min((width - 2 * MARGIN) / TABLE[0], (height - 2 * MARGIN) / TABLE[1])
        self.window.click_at(self.spot(round((x - TABLE[0] / 2) * scale), round((y - TABLE[1] / 2) * scale)))

    def test_two_clicks_from_the_start_page_reach_the_setup_sheets(self):
        self.launch().activate("Kessler Station")
        text = pdf_text(self.print_sheets("Begin the Battle"))
        self.assertIn("Able Squad", text)
        self.assertIn("North Trench", text)
        self.quit()

    def test_a_shot_shows_its_odds_or_why_there_is_none_before_it_is_fired(self):
        game = self.new("stargrunt", "stargrunt.begin", sample=True)
        window = self.open(game)
        self.click_table(250, 205)
        window.click("Fire")
        window.wait_for_text("Fire at infantry, as things stand")
        window.wait_for_text("South Trench · 28.4″")
        self.click_table(510, 200)
        window.wait_for_text("Able Squad has no shot at North Trench")
        window.click("Overrule")
        window.wait_for_text("The range die is past a D12")
        window.click("Fire", index=1)
        self.wait_until(lambda: troops(game, "North Trench")["fired_on"] == 1)
        self.quit()

    def test_a_picture_turned_on_its_side_is_scaled_by_the_tables_width(self):
        game = self.new("stargrunt")
        write_png(self.folder / "table.png", 400, 600)
        game.run("import", "map", self.folder / "table.png")
        window = self.open(game)
        window.click("Set the Scale…")
        window.click("Turn Right")
        self.wait_until(lambda: "turned" in str(game.journal()))
        window.click("Set the Scale")
        self.wait_until(lambda: "scale was set" in str(game.journal()))
        self.assertIn("a table 72″ by 48″", pdf_text(game.print("setup")))
        self.quit()

    def test_a_move_that_nobody_opposes_and_fire_on_a_retreat(self):
        game = self.new("stargrunt", """unit.move unit='Able Squad' to=465,340
                                        stargrunt.troops unit='South Trench' figures=2
                                        stargrunt.assault unit='Able Squad' unopposed=true --dice 8,3,6""", sample=True)
        window = self.open(game)
        window.wait_for_text("Who fires on South Trench?")
        window.click("Snap fire by Charlie Squad")
        window.click("Accept and Carry On")
        self.wait_until(lambda: game.journal()[-1].startswith("South Trench"))
        self.assertEqual([card["ruling"] for card in game.json("journal")[-2]["rulings"]][0], "stargrunt.snap-fire")

        self.click_table(185, 75)
        window.click("Move")
        window.wait_for_text("Could interrupt: ")
        self.click_table(235, 75)
        window.wait_for_text("of its 8″")
        window.click("Nobody Fires: Go Ahead")
        self.wait_until(lambda: troops(game, "Kestrel")["at"][0] > 225)
        self.choose_from_main_menu("End the Battle")
        window.wait_for_text("Marines · 36 fit · 0 wounded · 0 dead")
        self.quit()

    def test_a_turn_with_an_overwatch_interrupt_and_a_hidden_move(self):
        game = self.new("stargrunt", """stargrunt.options snap_fire=false ip_reaction=false
                                        stargrunt.troops unit='Baker Squad' suppression=1
                                        stargrunt.begin""", sample=True)
        window = self.open(game)

        self.click_table(510, 200)
        window.activate("SAW: Watch")
        window.wait_for_text("After setting overwatch it may only reorganise")

        self.click_table(250, 205)
        window.wait_for_text("2 actions left · 8 fit")
        window.click("Move")
        window.wait_for_text("Click where it is going")
        self.click_table(400, 205)
        window.wait_for_text("6″ of its 6″")
        window.key("Return")
        window.click("Overwatch fire by North Trench (SAW)")
        window.click("Accept and Carry On")
        self.wait_until(lambda: troops(game, "Able Squad")["at"][0] == 310)
        self.assertEqual(troops(game, "North Trench")["elements"][1]["shots"], 1)
        self.assertEqual(sum(len(cards(entry, "stargrunt.overwatch")) for entry in game.json("journal")), 1)

        self.click_table(440, 75)
        window.click("Hidden Move")
        window.wait_for_text("Click where it is going")
        self.click_table(470, 110)
        window.key("Return")
        window.wait_for_text("Heron crept unseen")
        heron = troops(game, "Heron")
        self.assertNotEqual(heron["at"], [440, 75])
        self.assertEqual((heron["hidden"], len(heron["dummies"])), (True, 2))

        self.click_table(240, 300)
        window.wait_for_text("It is suppressed.")
        window.click("Allow Anyway")
        window.click("Fire")
        self.click_table(507, 325)
        window.wait_for_text("South Trench · 26.8″")
        window.key("Return")
        window.wait_for_text("The referee overruled: It is suppressed")
        window.click("North Trench (SAW) cannot see")
        window.click("Carry On")
        self.wait_until(lambda: troops(game, "South Trench")["fired_on"] == 1)

        self.see_as(1)
        window.wait_for_text("You are seeing only what is known to Marines")
        self.assertNotIn("Heron", " ".join(window.texts()))
        self.see_as(0)
        window.click("Accept and End Activation")
        window.activate("Next Turn")
        window.wait_for_text("Turn 2 · Marines to act")
        self.quit()
