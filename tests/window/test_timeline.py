"""Looking back, and keeping a campaign safe, in the real window."""
from cli.harness import Campaign, pdf_text
from room import WindowCase

PLAYED = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=10000,7500
unit.add name=Zebra side=Red at=19000,1000
turn.next
unit.move unit=Zebra to=18000,1000
unit.rename unit=Able name=Baker
turn.next
unit.move unit=Baker to=4000,4000
"""


class Timeline(WindowCase):
    def test_scrubbing_playing_and_the_journal_show_the_past_and_change_nothing(self):
        campaign = self.new("free", PLAYED)
        before = campaign.path.read_bytes()
        window = self.open(campaign)
        window.click("Timeline")
        left, top, width, _ = window.box(window.find("Moment"))
        window.drag((left + width - 14, top + 12), (left + width * 4 // 10, top + 12))
        window.wait_for_text("Added Zebra to Red")
        window.find("Able", "list item")

        window.drag(self.spot(0, 0), self.spot(90, 60))
        window.key("ctrl+z")
        window.click("Next Turn’s Start")
        window.wait_for_text("Turn 2 begins")
        window.click("Play")
        window.find("Baker", "list item")
        window.wait_until_gone("Back to the Present")

        window.click("Journal")
        window.click(window.wait_for_text("Moved Zebra"))
        window.find("Back to the Present")
        self.see_as(1)
        window.wait_for_text("what Blue believed then")
        window.click("Forces")
        window.find("Able", "list item")
        self.assertEqual([text for text in window.texts() if "Zebra" in text], [])

        window.click("Print History…")
        window.wait_for_title("Campaign History")
        self.assertNotIn("Zebra", pdf_text(self.print_sheets("Preview")))
        window.click("Back to the Present")
        window.find("Baker", "list item")
        self.assertEqual(campaign.path.read_bytes(), before)

        self.see_as(0)
        window.click("Previous Turn")
        window.wait_for_text("Turn 3 begins")
        window.click("Branch from Here…")
        branch = Campaign(self.folder / "what if.acetate")
        self.choose_file("Branch into a New File", branch.path)
        window.wait_for_text("You are now in “what if.acetate”")
        self.quit()
        self.assertEqual(branch.positions()["Baker"], [10000, 7500])
        self.assertEqual(campaign.path.read_bytes(), before)


class Keeping(WindowCase):
    def test_a_bookmark_and_a_turns_backup_are_restored_even_to_a_damaged_file(self):
        campaign = self.new("free", sample=True)
        window = self.open(campaign)
        window.key("ctrl+b")
        window.wait_for_title("Backups and Bookmarks")
        window.type("Dawn <b>\n")
        window.wait_for_text("Dawn <b>")
        window.press_until_closed("Escape")
        window.key("ctrl+Return")
        self.wait_until(lambda: len(campaign.json("backups")) == 2)

        window.key("ctrl+b")
        window.wait_for_title("Backups and Bookmarks")
        window.click("Restore")
        window.wait_for_text("Restored.")
        self.quit()
        self.assertEqual(campaign.show()["turn"], 1)

        campaign.path.write_bytes(campaign.path.read_bytes()[:5000])
        window = self.launch(campaign.path)
        window.click("Show Its Backups")
        window.wait_for_title("Backups and Bookmarks")
        window.click("Restore", index=1)
        window.wait_for_text("The damaged file is kept")
        self.quit()
        self.assertEqual(campaign.show()["turn"], 2)

    def test_a_house_rule_is_made_saved_in_a_template_and_reset(self):
        def attack_bonus(campaign):
            return campaign.sql("SELECT json_extract(body, '$.rows[0].attack') FROM entity "
                                "WHERE kind = 'syw.postures'")[0][0]

        def open_postures():
            self.choose_from_main_menu("House Rules…")
            window.wait_for_title("House Rules")
            window.click("Postures", "label")

        campaign = self.new("syw", sample=True)
        window = self.open(campaign)
        open_postures()
        window.click("Edit Row…")
        window.wait_for_title("Row 1")
        window.type_number("To attack", "3")
        window.click("Done")
        window.wait_for_title("House Rules")
        window.click("Apply")
        self.wait_until(lambda: attack_bonus(campaign) == 3)

        self.choose_from_main_menu("Save as Template…")
        self.answer("Save as Template", "Our war")
        window.wait_for_text("New Campaign now offers")
        open_postures()
        window.click("Reset to Default")
        window.click("Apply")
        self.wait_until(lambda: attack_bonus(campaign) == 1)

        window.wait_for_title("The War of the Elbrück Marches")
        window.key("ctrl+n")
        window.wait_for_title("New Campaign")
        window.type("Again")
        window.wait_for_text("Our war")
        window.key("Tab", "End", "space")
        window.click("Create")
        window.wait_for_title("Again")
        self.quit()
        again = Campaign(self.home / "Acetate/Again.acetate")
        self.assertEqual((attack_bonus(again), again.positions()), (3, campaign.positions()))

    def test_edited_weather_goes_to_another_campaign_in_a_file(self):
        def all_year(campaign):
            return campaign.sql("SELECT json_extract(body, '$.rows[0].rolls') FROM entity "
                                "WHERE kind = 'piquet.weather-rolls'")[0][0]

        def open_file_chooser(place):
            """The item is in the main menu, then in Export, then in Import."""
            self.window.click("Main Menu")
            self.window.activate("House Rules…", "menu item", index=place)

        first, second = self.new("piquet", sample=True), self.new("piquet")
        rules = self.folder / "Wet.acetate-rules"
        window = self.open(first)
        self.choose_from_main_menu("House Rules…")
        window.wait_for_title("House Rules")
        window.click("Weather", "label")
        window.click("Edit Row…")
        window.wait_for_title("Row 1")
        windows = len(window.titles())
        window.click("2", "label")
        self.wait_until(lambda: len(window.titles()) > windows, "the list to open")
        window.key("Home", *["Down"] * 6, "Return")
        self.wait_until(lambda: len(window.titles()) == windows, "the list to close")
        window.click("Done")
        window.wait_for_title("House Rules")
        window.click("Apply")
        self.wait_until(lambda: all_year(first).startswith('["light-rain","cold","heavy-rain",'))

        window.wait_for_title(first.show()["name"])
        open_file_chooser(1)
        self.choose_file("Export House Rules", rules)
        self.wait_until(rules.exists)
        self.quit()

        self.assertNotIn("cold", all_year(second))
        self.open(second)
        open_file_chooser(2)
        self.choose_file("Import House Rules", rules)
        self.wait_until(lambda: all_year(second) == all_year(first))
        self.quit()
