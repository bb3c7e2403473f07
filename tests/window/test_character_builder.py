"""Building a character in the window."""

from room import WindowCase


class Builder(WindowCase):
    def test_a_fault_is_explained_and_can_be_overruled(self):
        campaign = self.new("asl", "side.add name=Allies")
        window = self.open(campaign)
        window.key("ctrl+shift+c")
        window.click("Add Character…")
        window.wait_for_title("New Character")
        window.type("Capt. <Vane>")

        # A captain of five years: 40 for attributes, 15 for rank, -20 for duty, 52.5 in skills and 4 for a school.
        window.wait_for_text("91½ of 160 spent")
        window.click("Attributes", "list item")
        window.fill("ST", "16", "spin button")
        window.wait_for_text("The 40 over 80 are paid twice")
        window.click("Add", "push button")
        window.wait_for_text("He has spent 212½ points, and has only 160. Mend that")
        window.fill("Reason to overrule", "a strongman", "text")
        window.click("Add", "push button")
        window.wait_for_text("Allowed by the referee: a strongman")
        self.assertIn("Capt. <Vane>, leader counter 7-0. Overruled (a strongman)", campaign.journal()[-1])

        window.click("Edit Capt. <Vane>")
        window.wait_for_title("Capt. <Vane>")
        window.click("Build Him for Me")
        window.wait_for_text("A legal character")
        window.click("Apply")
        self.wait_until(lambda: campaign.show()["characters"][0]["warnings"] == [])
        window.wait_for_title("Characters")
        window.press_until_closed("Escape")
        self.quit()
