"""A Piquet battle, from its sheets to an honour."""
from cli.duchy import KREUZ, MARK, duchy, group
from room import WindowCase

BATTLE = (duchy(groups=group("Anhalt", "Blue", KREUZ) + group("Daun", "Red", MARK))
          + "piquet.give-battle attacker=Anhalt defender=Daun\npiquet.hand-out\n")


class Battle(WindowCase):
    def test_an_impossible_loss_is_explained_and_the_result_recorded(self):
        campaign = self.new("piquet", BATTLE)
        window = self.open(campaign)
        window.click("Enter the Result")
        window.wait_for_title("The Battle of Mark")
        window.type_number("Red Foot 1: stands lost", "5")
        window.wait_for_text("Red Foot 1 had only 4 stands, so it cannot lose 5.")
        window.type_number("Red Foot 1: stands lost", "2")
        window.click("Red Foot 1: routed")
        window.click("Blue Foot 2: honour")
        window.click("Record the Result")
        window.wait_for_text("Say who won")
        window.click("Blue won")
        window.click("Record the Result")
        window.wait_for_text("Red Foot 1: Lost 2 stands")

        shown = campaign.show()
        self.assertEqual((shown["battles"][0]["stage"], shown["battles"][0]["winner"]), ("fought", "Blue"))
        self.assertNotEqual(shown["honours"][0]["stage"], "nominated")
        self.quit()
