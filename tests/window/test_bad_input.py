"""Bad input in the window is named, and changes nothing."""
import os

from cli.harness import tool
from room import WindowCase


class BadInput(WindowCase):
    def test_a_file_that_is_not_a_campaign(self):
        letter = self.folder / "letter.acetate"
        letter.write_text("Dear referee,\n" * 20)
        window = self.launch(letter)
        window.wait_for_text("“letter.acetate” is not an Acetate campaign")
        window.press_until_closed("Return")
        window.find("New Campaign…")
        self.quit()
        self.assertEqual(letter.read_text(), "Dear referee,\n" * 20)

    def test_a_damaged_picture(self):
        campaign = self.new("free")
        before = campaign.path.read_bytes()
        (self.folder / "map.png").write_text("not a picture")
        window = self.open(campaign)
        window.click("Choose a Map…")
        self.choose_file("Choose a Map", self.folder / "map.png")
        window.wait_for_text("“map.png” cannot be used as a map")
        window.press_until_closed("Return")
        self.quit()
        self.assertTrue(campaign.path.read_bytes() == before)

    def test_a_pdf_is_not_saved_over_the_campaign(self):
        campaign = self.new("free", sample=True)
        disguised = self.folder / "sheet.pdf"
        disguised.symlink_to(campaign.path)
        before = campaign.path.read_bytes()
        window = self.open(campaign)
        window.key("ctrl+p")
        window.wait_for_title("Print Preview")
        window.click("Save as PDF…")
        self.choose_file("Save as PDF", disguised)
        window.click("Replace")
        window.wait_for_text("is a campaign, and will not be written over")
        self.assertTrue(campaign.path.read_bytes() == before)

    def test_numbers_in_a_german_locale(self):
        tool("localedef", "-i", "de_DE", "-f", "UTF-8", os.path.join(self.folder, "de_DE.UTF-8"))
        campaign = self.new("free")
        window = self.launch(campaign.path, LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8")
        window.find("Karte")

        window.key("ctrl+comma")
        window.wait_for_title("Kampagneneinstellungen")
        window.fill("Breitengrad", "95\n", "text")
        window.wait_for_text("muss zwischen -90 und 90 liegen, nicht 95")
        window.fill("Breitengrad", "2,5", "text")
        window.fill("Längengrad", "2.5", "text")
        window.press_until_closed("Return")
        for _ in range(5):
            window.wait_for_title("Test")
            window.key("ctrl+comma")
            window.wait_for_title("Kampagneneinstellungen")
            self.assertEqual(window.contents("Längengrad"), "2,5")
            window.press_until_closed("Return")
        self.quit()

        shown = campaign.show()["map"]
        self.assertEqual((shown["latitude"], shown["longitude"]), (2.5, 2.5))
