"""The grid campaign from an empty start page to the end of its first battle, by pointer and keyboard alone."""
import json

from cli.harness import Campaign
from room import WindowCase

NAME = "Silesia"
KING, EMPEROR = "The King’s Army", "Imperial Army"

# A square's width and height on the screen, with the whole map in view.
SQUARE_PIXELS = 112, 84


class GridCampaign(WindowCase):
    def stored(self, kind):
        return [json.loads(body) for body, in self.campaign.sql("SELECT body FROM entity WHERE kind = ?", kind)]

    def named(self, kind):
        return {item["name"]: item for item in self.campaign.show()[kind]}

    def squares(self):
        armies = self.named("armies")
        return armies[KING]["square"], armies[EMPEROR]["square"]

    def will(self):
        return {power["end"]: power["will"] for power in self.stored("syw.power")}

    def click_squares(self, *squares):
        x, y = self.spot(0, 0)
        for square in squares:
            row, column = divmod(square - 1, 5)
            self.window.click_at((x + (column - 2) * SQUARE_PIXELS[0], y + (3 - row) * SQUARE_PIXELS[1]))

    def step(self, button):
        """Presses a button that changes the campaign, and waits until it has."""
        before = self.campaign.state()
        self.window.click(button, "push button")
        self.wait_until(lambda: self.campaign.state() != before, f"“{button}” to take effect")

    def throw(self, *handfuls):
        """Gives each card on show the umpire's own dice, so that nothing hangs on luck."""
        for card, dice in enumerate(handfuls):
            self.window.activate("Own Dice", index=card)
            self.answer("Own Dice", dice)
            self.window.wait_for_title(NAME)
        self.window.click("Accept")

    def reopen(self):
        before = self.campaign.state()
        self.quit()
        self.open(self.campaign)
        self.assertEqual(self.campaign.state(), before)

    def assert_no_enemy_is_named(self):
        south = next(power["side"] for power in self.stored("syw.power") if power["end"] == "south")
        names = [entity["name"] for kind in ("unit", "syw.brigade", "syw.chief") for entity in self.stored(kind)
                 if entity["side"] == south]
        self.assertIn(EMPEROR, names)
        texts = self.window.texts()
        self.assertIn(KING, texts)
        self.assertEqual([text for text in texts if any(name in text for name in names)], [])

    def set_up_the_war(self):
        window = self.launch()
        window.click("New Campaign…")
        window.wait_for_title("New Campaign")
        window.type(NAME)
        window.click("Seven Years War grid campaign", "label")
        window.click("Create")
        window.find("Name the Sides")
        self.campaign = Campaign(self.home / "Acetate" / f"{NAME}.acetate")
        self.step("Name the Sides")
        self.step("Use the Sample Force")
        window.wait_for_text("Alliance needs an order of battle")
        self.step("Use the Sample Force")
        for side, place in (("Prussia", f"{KING} in square 34"), ("Alliance", f"{EMPEROR} in square 2")):
            window.wait_for_text(f"{side}: form the armies")
            window.click("Deploy")
            window.wait_for_title(f"Armies: {side}")
            window.click(place)
            self.step("Deploy")
            window.wait_for_title(NAME)
        for side, squares in (("Prussia", (13, 4)), ("Alliance", (21, 27))):
            window.wait_for_text(f"{side}: pick two")
            window.click("Place the Objectives")
            window.find("First objective")
            self.click_squares(*squares)
            self.step("Place Objectives")
        self.step("Declare War")

        self.assertEqual(self.squares(), (34, 2))
        self.assertEqual(sorted(each["square"] for each in self.stored("syw.secret-objective")), [4, 13, 21, 27])
        self.assertEqual(sorted((each["square"] - 1) // 5 for each in self.stored("syw.objective")), list(range(7)))
        self.assertEqual(self.will(), {"north": 100, "south": 90})

    def write_illegal_orders_and_mend_them(self):
        window = self.window
        window.click("Write Orders")
        window.wait_for_text(f"Orders for {KING}")
        self.click_squares(28, 5)
        window.wait_for_text("A march goes to one of the eight squares")
        for row in ("Secondary", "Tertiary"):
            window.click(row)
            window.choose_in_list(3)
        window.wait_for_text("Only marching and scouting can be ordered twice")

        before = self.campaign.state()
        window.click("Give Orders")
        self.wait_until(lambda: sum("ordered twice" in text for text in window.texts()) == 2, "the refusal")
        self.assertEqual(self.campaign.state(), before)
        window.wait_for_text("34 → 28")

        for row in ("Tertiary", "Secondary"):
            window.click(row)
            window.choose_in_list(0)
        self.click_squares(23, 18)
        self.assert_no_enemy_is_named()
        self.step("Give Orders")

    def march(self, army, *squares):
        self.window.click(f"{army}: orders")
        self.window.wait_for_text(f"Orders for {army}")
        self.click_squares(*squares)
        self.step("Give Orders")

    def play_the_approach(self):
        self.window.click("Accept")
        self.see_as(1)
        self.window.wait_for_text("only what is known to Prussia")
        self.write_illegal_orders_and_mend_them()
        orders = self.named("armies")[KING]["orders"]
        self.assertEqual((orders["efforts"], orders["posture"]), (["march 28", "march 23", "march 18"], "aggressive"))

        self.see_as(0)
        self.march(EMPEROR, 7, 13)
        self.step("Test the Efforts without Waiting")
        self.throw("12 12 12", "12 12")
        self.step("Resolve in One Click")
        self.assertEqual((self.campaign.show()["turn"], self.squares()), (2, (18, 13)))
        self.window.click("Accept")

    def meet_the_enemy(self):
        self.march(KING, 13)
        self.step("Test the Efforts without Waiting")
        self.throw("12")
        self.step("Resolve in One Click")
        self.window.find("Accept and Meet the Enemy")
        self.assertEqual(self.squares(), (13, 13))

        self.reopen()
        window = self.window
        self.see_as(1)
        window.wait_for_text("only what is known to Prussia")
        window.click("Meet the Enemy")
        window.wait_for_text("It faces an army of 7 brigades")
        # A superior general, Ready and away from the river, needs 3 on a D12.
        window.click("Attack\n83%")
        self.assert_no_enemy_is_named()
        self.step("Confirm")
        window.click("Journal")
        window.wait_for_text("square 13")
        self.assert_no_enemy_is_named()

        window.click("Back to the Referee")
        window.click("Meet the Enemy")
        window.wait_for_text("It faces an army of 6 brigades")
        self.step("Confirm")
        self.step("Roll the Contacts")
        self.throw("12")

    def fight(self):
        window = self.window
        self.step("Draw Up the Battle")
        self.assertEqual([(each["square"], each["fought"]) for each in self.stored("syw.battle")], [(13, False)])
        window.click("Enter the Result")
        window.wait_for_title("Battle of Kolnitz")
        window.type("4\t\t20\t")
        window.find("Smashed", "label")
        window.click("Marshal Traunfels, the general, fell")
        window.click("Record the Result")
        window.wait_for_text("Say who won")
        window.click("Prussia")
        self.step("Record the Result")
        window.wait_for_title(NAME)

        # The source's own example: three units that lose four Unit Integrity are at -1.
        guard = self.named("brigades")["Guard Brigade"]
        self.assertEqual((guard["casualties"], guard["tired"]), (1, 1))
        self.assertNotIn("Königsruh Brigade", self.named("brigades"))
        self.assertNotIn("Marshal Traunfels", [chief["name"] for chief in self.stored("syw.chief")])
        self.assertIn(self.squares(), [(13, 7), (13, 8), (13, 9)])

    def count_the_cost(self):
        before = self.will()
        self.step("Accept and End the Turn")
        worth = sum(each["value"] for kind in ("syw.objective", "syw.secret-objective") for each in self.stored(kind)
                    if each["square"] == 13)
        self.assertEqual((self.campaign.show()["turn"], self.stored("syw.war")[0]["occupied"]), (3, [13]))
        self.assertIn(before["south"] - self.will()["south"] - worth, range(5, 11))
        self.assertEqual(self.will()["north"], 100)

    def test_set_up_and_two_turns_with_a_battle(self):
        self.set_up_the_war()
        self.play_the_approach()
        self.meet_the_enemy()
        self.fight()
        self.count_the_cost()
        self.quit()
