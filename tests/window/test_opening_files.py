"""Files that are opened from a file manager, which starts the program afresh for each."""
import os
import subprocess

from cli.harness import SMALL_HEAP, Campaign, cards, dice_of
from room import SANITIZER, WindowCase

POST = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=500,500
player.add name=Anna side=Blue
"""


class OpeningFiles(WindowCase):
    def setUp(self):
        super().setUp()
        self.campaign = self.new("free", POST)
        self.campaign.run("dispatch", self.home / "post")
        self.desk = Campaign(next((self.home / "post").glob("*.acetate")))
        self.desk.do("free.order unit=Able instructions='Hold the ford'")
        self.orders = self.home / "anna.orders"
        self.desk.run("send", self.orders)

    def double_click(self, path):
        """The second program must hand the file over and exit."""
        home = {"HOME": str(self.home), "XDG_DATA_HOME": f"{self.home}/.data",
                "XDG_CONFIG_HOME": f"{self.home}/.config"}
        second = subprocess.Popen([os.environ["ACETATE"], path],
                                  env={**os.environ, **home, **SMALL_HEAP, "ASAN_OPTIONS": SANITIZER})
        self.addCleanup(lambda: (second.kill(), second.wait()))
        self.wait_until(lambda: second.poll() is not None, "the second program to exit")
        self.assertEqual(second.returncode, 0)

    def open_campaign(self):
        self.open(self.campaign)
        self.wait_until((self.home / ".data/recently-used.xbel").exists, "the campaign to be remembered")

    def test_they_go_to_the_window_that_shows_their_campaign(self):
        self.open_campaign()
        (self.home / "link.acetate").symlink_to(self.campaign.path)
        self.double_click(self.home / "link.acetate")
        self.double_click(self.orders)
        self.window.wait_for_text("Took in orders from Anna")
        self.assertEqual(self.window.titles(), ["Test"])
        self.quit()
        self.assertIn("Hold the ford", str(self.campaign.show()))

    def test_orders_wait_for_a_dialog_to_close(self):
        self.campaign.script("unit.add name=Anton side=Red at=600,500\nfree.fight attacker=Able defender=Anton")
        self.open_campaign()
        self.window.key("ctrl+z", "ctrl+y")
        self.window.click("Own Dice")
        self.window.wait_for_title("Own Dice")
        self.double_click(self.orders)
        self.window.click("Dice", "text")
        self.answer("Own Dice", "6 1 2 3")
        self.window.click("Accept")
        self.window.wait_for_text("Took in orders from Anna")
        self.quit()
        fight, = (card for entry in self.campaign.json("journal") for card in cards(entry, "free.clash"))
        self.assertEqual(dice_of(fight), [6, 1, 2, 3])

    def test_orders_open_their_campaign_once_it_is_closed(self):
        self.open_campaign()
        self.window.key("ctrl+w")
        self.window.wait_for_title("Acetate")
        self.launch(self.orders).wait_for_text("Took in orders from Anna")
        self.quit()
        self.assertIn("Hold the ford", str(self.campaign.show()))
