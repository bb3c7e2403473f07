"""Cards in the window: their odds, Own Dice and Overrule; and the Rules Desk."""
from cli.harness import cards, dice_of
from room import WindowCase

# With no scouts left to choose, the weather's card is the first thing in the panel.
BRIEFED = "asl.gather-intelligence side=Allies recon=not-tried\nasl.gather-intelligence side=Germans"


class Rulings(WindowCase):
    def test_own_dice_before_the_roll_and_after_it(self):
        campaign = self.new("asl", BRIEFED, sample=True)
        window = self.open(campaign)

        # In summer, 6 to 9 is clear: 20 throws in 36.
        window.wait_for_text("56%")
        window.click("Own Dice")
        self.answer("Own Dice", "5 6")
        window.wait_for_text("Weather: Mud.")

        # A 4 is mist, and calls for a third die: fog on a 6.
        window.click("Own Dice")
        window.wait_for_title("Own Dice")
        window.type("22\n")
        window.wait_for_text("This ruling takes 3 dice")
        self.answer("Own Dice", "6")
        window.wait_for_text("Weather: Fog.")
        self.quit()

        (entry,) = campaign.json("journal")[2:]
        self.assertEqual(dice_of(cards(entry, "asl.weather")[0]), [2, 2, 6])

    def test_an_added_modifier_changes_what_follows_and_is_journalled(self):
        campaign = self.new("asl", sample=True)
        campaign.script("asl.roll-weather\nasl.gather-intelligence side=Allies")
        window = self.open(campaign)

        # Strategy 14, and 2 for no reconnaissance: a 12 makes it by 4.
        window.click("Own Dice")
        self.answer("Own Dice", "4 4 4")
        window.wait_for_text("Intelligence for Germans: Within 10%")
        window.click("Overrule")
        window.wait_for_title("Operational intelligence")
        window.type("jammed radios")
        window.fill("Its value", "-6", "spin button")
        window.click("Overrule")
        window.wait_for_text("Intelligence for Germans: Within 50%")
        self.quit()

        entry = campaign.json("journal")[-1]
        card = cards(entry, "asl.intelligence")[0]
        self.assertEqual((card["computed"], card["verdict"], card["reason"]),
                         ("Within 10%", "Within 50%", "jammed radios"))
        self.assertEqual(cards(entry, "asl.estimate")[0]["facts"]["accuracy"], "within-50")

    def test_a_result_set_before_the_roll_stands(self):
        campaign = self.new("asl", BRIEFED, sample=True)
        window = self.open(campaign)
        window.click("Overrule")
        window.wait_for_title("Weather")
        window.click("Set it myself", "check box")
        window.click("Overrule")
        window.wait_for_text("You have set the result")
        window.click("Own Dice")
        self.answer("Own Dice", "6 6")
        window.wait_for_text("Weather: Clear.")
        self.quit()
        self.assertEqual(cards(campaign.json("journal")[-1], "asl.weather")[0]["computed"], "Mud and overcast")

    def test_the_sample_reaches_its_sheets_in_twelve_clicks(self):
        # The first click opens it, and the last prints.
        # It is seeded, since a lost scout or column would rightly add a stop.
        window = self.open(self.new("asl", "asl.settings getting_lost=false", sample=True, seed=2))
        for button in ("Begin the Day", "Accept", "Issue Orders", "Run the Clock", "Prepare the Battle", "Accept",
                       "Settle Purchases", "Accept", "Set the Scenario", "Print the Sheets"):
            window.click(button)
        window.wait_for_title("Print Preview")
        window.find("Print…")
        for copy in ("Referee’s copy", "Copy for Allies", "Copy for Germans"):
            window.find(copy, "check box")

    def test_the_rules_desk_works_with_no_campaign(self):
        window = self.launch()
        window.click("Rules Desk")
        window.wait_for_title("Rules Desk")

        # The rules' worked example: 35 on five dice, in Prepared Defence against 425 BPV.
        window.click("Attachments", "list item")
        window.wait_for_text("Known enemy BPV")
        window.click("Own Dice")
        self.answer("Own Dice", "7 7 7 7 7")
        window.wait_for_text("119 BPV to spend")

        window.click("Fortifications", "list item")
        window.fill("National factor, per cent", "150", "spin button")
        window.wait_for_text("63 fortification points")
        window.fill("Days in position", "9999", "spin button")
        window.wait_for_text("Days in position must be from 0 to 365")
        window.press_until_closed("ctrl+w")
        self.quit()
        self.assertEqual(list(self.home.glob("**/*.acetate")), [])
