"""The tours, the manual, a ruling's explanation and About."""
import re
from pathlib import Path
from urllib.parse import unquote, urlparse

from room import WindowCase

OPENINGS = {
    "The Varenne Crossing": "An Operation for Advanced Squad Leader",
    "The War of the Elbrück Marches": "A War on a Grid",
    "The Road to Marenburg": "A Campaign for Piquet",
    "The Foundry District": "A City Fight Driven by Cards",
    "Kessler Station": "An Umpire Beside the Table",
    "Raid on Kestrel Island": "Your Own Rules",
}


class Tours(WindowCase):
    def setUp(self):
        super().setUp()
        (self.home / ".config/acetate").mkdir(parents=True)

    def test_each_sample_has_its_own(self):
        window = self.launch()
        for sample, opening in OPENINGS.items():
            window.activate(sample)
            window.find(opening, "label")
            window.key("ctrl+w")
        self.quit()

    def test_it_is_shown_once_and_again_on_request(self):
        window = self.launch("--sample", "free")
        for title in ("Your Own Rules", "Follow the Blue Button", "Orders and Sightings", "See What a Side Sees"):
            window.find(title, "label")
            window.key("Return")
        window.find("5 of 5", "label")
        window.click("Back")
        window.find("4 of 5", "label")
        window.click("Close the Tour")
        window.wait_until_gone("Close the Tour")
        self.quit()

        window = self.launch("--sample", "free")
        window.find("Map")
        self.assertEqual(window.find_all("Close the Tour"), [])
        self.choose_from_main_menu("Take the Tour")
        window.find("1 of 5", "label")
        self.quit()


class MainMenu(WindowCase):
    def test_the_keys_still_work_after_an_item_of_a_submenu(self):
        window = self.open(self.new("free"))
        self.choose_from_main_menu("Help and About")
        window.activate("About Acetate", "menu item")
        window.wait_for_title("About")
        window.press_until_closed("Escape")
        window.key("ctrl+comma")
        window.wait_for_title("Campaign Settings")
        window.press_until_closed("Escape")
        self.quit()


class Manual(WindowCase):
    def install_browser(self):
        """One that only notes what it was asked to show."""
        self.asked = self.folder / "asked"
        browser = self.folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" > "{self.asked}.new" && mv "{self.asked}.new" "{self.asked}"\n')
        browser.chmod(0o755)
        for folder in (".data/applications", ".config"):
            (self.home / folder).mkdir(parents=True)
        (self.home / ".data/applications/browser.desktop").write_text(
            f'[Desktop Entry]\nType=Application\nName=Browser\nExec="{browser}" %u\nMimeType=text/html;\n')
        (self.home / ".config/mimeapps.list").write_text("[Default Applications]\ntext/html=browser.desktop\n")

    def heading_shown(self):
        self.wait_until(self.asked.exists, "the browser to start")
        page = Path(unquote(urlparse(self.asked.read_text().strip()).path))
        self.asked.unlink()
        return re.search(r"<h1[^>]*>(.*)</h1>", page.read_text("utf-8"))[1]

    def test_help_and_a_ruling_open_it(self):
        self.install_browser()
        window = self.launch("--sample", "asl")
        window.find("Map")
        window.key("F1")
        self.assertEqual(self.heading_shown(), "Getting started")

        window.click("Begin the Day")
        window.find("Accept")
        window.click("Explain the Rule")
        window.wait_for_text("the temperate chart give the weather for the whole day")
        window.activate("Open the Manual")
        self.assertEqual(self.heading_shown(), "The ASL campaign")
        self.quit()

    def test_about_credits_the_rules(self):
        window = self.launch()
        self.choose_from_main_menu("About Acetate")
        window.wait_for_title("About")
        window.key("alt+c")
        for author in ("James Roach", "Tim Kellogg", "Thomas Barclay"):
            window.wait_for_text(author)
        window.wait_for_text("not affiliated")
        window.press_until_closed("Escape")
        self.quit()
