"""The referee's end of play by post."""

from cli.post import PostCase
from room import WindowCase

KING = "The King’s Army"


class OrdersBoard(WindowCase, PostCase):
    def test_a_turn_from_dispatch_to_correction(self):
        game, prussia, _ = self.sample_and_desks()
        window = self.open(game)
        self.copy("Here you are!\n\n" + self.letter(prussia, "Orders for the king's army\nefforts: march 28"))
        window.click_at(self.spot(0, 0))
        window.key("ctrl+v")
        window.wait_for_text("Took in orders from Prussian player, revision 1")
        self.assertEqual(self.orders(game), {KING: ["march 28"]})

        window.click("Players")
        window.wait_for_text("Awaited: Army of the Marches, Advance Guard")
        window.click("Paste Orders")
        window.wait_for_text("already been taken in")
        window.press_until_closed("Escape")
        window.click("Staff Orders", index=1)
        window.wait_for_text("waiting for 1 of 2")
        self.assertEqual(len(self.orders(game)), 4)

        window.click("Dispatch All")
        window.wait_for_title("The Dispatches Are Ready")
        written = sorted(path.suffix for path in game.path.parent.glob("* dispatches/Turn 1/Allied player*"))
        self.assertEqual(written, [".acetate", ".html", ".pdf", ".txt"])
        window.press_until_closed("Escape")
        window.press_until_closed("Escape")

        window.click("Undo")
        window.activate("Undo Anyway")
        self.wait_until(lambda: len(self.orders(game)) == 1)
        window.click("Players")
        window.wait_for_text("Commands Alliance · a correction is due")
        window.wait_for_text("Commands Prussia · dispatch is up to date")
        window.press_until_closed("Escape")
        self.quit()

    def test_an_orders_file_finds_its_campaign_and_held_orders_can_be_applied(self):
        game, prussia, _ = self.sample_and_desks()
        letter = self.folder / "from a friend.orders"
        letter.write_text(self.letter(prussia, "Orders for Advance Guard\nefforts: screen\n\n"
                                               "Orders for Russian Corps\nefforts: screen"))
        self.open(game)
        self.quit()
        window = self.launch(letter)
        window.wait_for_text("forces that Prussian player does not command")
        window.press_until_closed("Escape")
        window.click("Players")
        window.click("Apply")
        self.wait_until(lambda: self.orders(game) == {"Advance Guard": ["screen"]})
        window.press_until_closed("Escape")
        self.quit()
