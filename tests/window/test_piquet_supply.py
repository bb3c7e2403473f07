"""The Supply dialog, from a cut line to a new depot."""

from cli.duchy import KREUZ, MARK, WESTHEIM, duchy, group
from cli.harness import Campaign
from room import WindowCase


class Supply(WindowCase):
    def test_a_player_assigns_a_card_and_sets_up_a_depot_without_learning_who_cut_the_line(self):
        game = self.new("piquet", duchy("supply=points", group("Anhalt", "Blue", MARK) + group("Daun", "Red", KREUZ))
                        + f"piquet.place at={WESTHEIM} base=supply-point side=Blue\n"
                        + "player.add name=Ann side=Blue\npiquet.begin")
        sent, = game.json("dispatch", self.folder / "post")
        desk = Campaign(self.folder / "post" / (sent["name"] + ".acetate"))
        window = self.open(desk)
        window.activate("Supply…")
        window.wait_for_text("Nothing is getting through from Westheim")
        self.assertNotIn("Daun", " ".join(window.texts()))

        window.click("Anhalt", "label")
        window.wait_for_title("Supply: Anhalt")
        window.key("ctrl+a")
        window.type("1")
        window.click("Set Up a Depot Here…")
        self.answer("Set Up a Depot", "Magazine")
        self.wait_until(lambda: [each["name"] for each in desk.show()["depots"]] == ["Magazine"])
        self.assertEqual(desk.show()["supply"][0]["cards"], 1)
        window.press_until_closed("Escape")
        self.quit()
