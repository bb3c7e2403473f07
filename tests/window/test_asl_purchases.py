"""The purchase dialog, from a fault at its field to the counters in the campaign."""

from cli.front import contact, contest
from room import WindowCase


class PurchaseDialog(WindowCase):
    def test_an_overspent_budget_is_explained_mended_and_bought(self):
        game = self.new("asl", contact("hasty-attack", "prepared-defence", "days=1"))
        contest(game)
        game.do("asl.support --dice 3,3,3,4,4,7,7,7,7,7")
        game.overrule("2 bpv=80")

        window = self.open(game)
        window.click("Purchases for Anton")
        window.wait_for_title("Purchases: Anton")
        for button in ("Attach HMG", "Attach 4-6-7", "Reinforcements ⅔", "Attach 4-6-7", "OBA, SAN and MOL",
                       "Buy 81mm mortars"):
            window.click(button)
        window.wait_for_text("cost 94 BPV, which is 14 more than the 80")
        window.click("Remove HMG (From the start)")
        window.wait_for_text("1 left of 80")
        for button in ("Fortify", "120°", "Build Pillbox 1+3+5", "Buy"):
            window.click(button)
        self.wait_until(lambda: "79 of 80" in game.journal()[-1])
        self.assertEqual(game.journal("--as", "Red")[-1],
                         "Purchases for Anton. Attached: 1 × 4-6-7. Reinforcements: 1 × 4-6-7. OBA: 1 × 81mm mortars. "
                         "Fortifications worth 41")
        self.quit()
