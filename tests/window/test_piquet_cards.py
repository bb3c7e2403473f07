"""The Piquet turn at the table: the deck editor, a card's face, and a march."""
from cli.duchy import MARK, duchy
from room import WindowCase


class Cards(WindowCase):
    def test_edit_a_deck_turn_a_card_and_march(self):
        campaign = self.new("piquet", duchy() + f"piquet.order unit=Anhalt objective={MARK}\npiquet.begin\n"
                            "piquet.deck side=Blue cavalry_move=0 artillery_move=0 difficult_terrain=0 "
                            "officer_check=0 sapper_task=0 staff_error=0\n")
        window = self.open(campaign)

        window.key("F10")
        window.activate("Sequence Cards")
        window.activate("Sequence Decks…")
        window.wait_for_title("Sequence Decks")
        window.fill("Dress Line", "0", "spin button")
        window.click("Save")
        self.wait_until(lambda: campaign.show()["decks"][0]["cards"]["dress_line"] == 0)

        window.click("Play Card by Card")
        window.click("Own Dice")
        self.answer("Own Dice", "12 4")
        window.click("Accept and Turn a Card")
        window.wait_for_text("7 impetus left")
        window.click("March Anhalt")
        window.wait_for_text("Anhalt marches 6.0 km")
        self.quit()
        self.assertEqual(campaign.positions()["Anhalt"], [7000, 8000])
