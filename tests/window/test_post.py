"""Play by post from the player's chair: a player's file, and a turn at the referee's computer."""
import json

from cli.harness import Campaign
from room import WindowCase

WAR = """
syw.sides north=Prussia south=Alliance
syw.sample-force side=Prussia
syw.sample-force side=Alliance
syw.deploy side=Prussia
syw.deploy side=Alliance
syw.objectives side=Prussia
syw.objectives side=Alliance
syw.begin
player.add name='Anna <b>' side=Prussia
player.add name=Bert side=Alliance
deadline.set date=2027-03-14 time=20:00
overlay.add name='Shared plan' side=Prussia
"""
ANNA, KING, EMPEROR = "Anna <b>", "The King’s Army", "Imperial Army"
PASSPHRASE = "old fritz"

# A square's width and height on the screen, with the whole map in view.
SQUARE_PIXELS = 112, 84


class PostCase(WindowCase):
    """Anna leads Prussia and Bert the Alliance, in the first turn of a war."""

    def setUp(self):
        super().setUp()
        self.campaign = self.new("syw", WAR)

    def dispatch_to(self, player):
        """Gives the player's file, whose name starts with `player`."""
        folder = self.home / "post"
        self.campaign.run("dispatch", folder)
        return Campaign(next(path for path in folder.glob("*.acetate") if player in path.name))

    def stored(self, kind):
        return [json.loads(body) for body, in self.campaign.sql("SELECT body FROM entity WHERE kind = ?", kind)]

    def efforts(self, campaign, army):
        return next(each for each in campaign.show()["armies"] if each["name"] == army)["orders"]["efforts"]

    def square(self, number):
        row, column = divmod(number - 1, 5)
        return self.spot((column - 2) * SQUARE_PIXELS[0], (3 - row) * SQUARE_PIXELS[1])

    def march(self, army, *squares):
        """Adds marches to an army's orders."""
        self.window.click(f"{army}: orders")
        self.window.wait_for_text(f"Orders for {army}")
        for square in squares:
            self.window.click_at(self.square(square))
        self.window.click("Give Orders")
        self.window.find(f"{army}: orders")

    def sketch(self, *squares):
        self.window.click("Pencil")
        self.window.wait_for_text("for you and the referee")
        self.window.drag(*map(self.square, squares))
        self.window.wait_for_text("Drawing on “Sketch by")

    def save_orders(self, path):
        """From the Send Orders dialog."""
        self.window.wait_for_title("Send Orders")
        self.window.click("Save an Orders File…", "label")
        self.window.wait_for_title("Save the Orders")
        self.window.save_as(path)
        self.wait_until(path.exists, "the orders to be saved")
        self.window.wait_for_text("Saved. Send")
        return path

    def secrets_on_show(self, side):
        """Whatever names a side's forces in any of the program's windows, or tells where the campaign is kept."""
        owner = next(each["id"] for each in self.campaign.show()["sides"] if each["name"] == side)
        names = [entity["name"] for kind in ("unit", "syw.brigade", "syw.chief") for entity in self.stored(kind)
                 if str(entity["side"]) == str(owner)] + [self.campaign.path.name]
        self.assertGreater(len(names), 10)
        return [text for text in self.window.texts() if any(name in text for name in names)]

    def hand_over(self):
        """To the first player."""
        self.choose_from_main_menu("Hand Over the Computer…")
        self.window.wait_for_title("Hand Over the Computer")
        self.window.wait_for_text("guards the screen, not the file")
        self.window.type(f"{PASSPHRASE}\t{PASSPHRASE}\n")
        self.window.wait_for_title("Acetate")


class Desk(PostCase):
    def test_orders_and_a_sketch_go_from_a_players_file_to_the_referee(self):
        desk = self.dispatch_to("Anna")
        window = self.open(desk)
        window.wait_for_title(f"{ANNA}’s Desk · Test")
        window.wait_for_text("Due by 14 March 2027, 20:00")
        window.wait_for_text("3 decisions are waiting")
        self.assertEqual(self.secrets_on_show("Alliance"), [])
        self.march(KING, 28)
        self.march(KING, 23)
        self.quit()

        window = self.open(desk)
        window.key("ctrl+z")
        self.wait_until(lambda: self.efforts(desk, KING) == ["march 28"])
        window.key("ctrl+y")
        self.wait_until(lambda: self.efforts(desk, KING) == ["march 28", "march 23"])
        self.sketch(12, 14)
        window.click("Send What Is Ready…")
        window.wait_for_title("Send Orders")
        unanswered = window.wait_for_text("Still unanswered")
        self.assertIn("Advance Guard", unanswered)
        self.assertNotIn(KING, unanswered)
        orders = self.save_orders(self.folder / "anna.orders")
        self.quit()

        window = self.open(self.campaign)
        window.click("Players")
        window.click("Open Orders…")
        self.choose_file("Take In Orders", orders)
        window.wait_for_text(f"Took in orders from {ANNA}")
        window.press_until_closed("Escape")
        self.quit()
        self.assertEqual(self.efforts(self.campaign, KING), ["march 28", "march 23"])
        self.assertEqual([overlay["name"] for overlay in self.stored("overlay")], ["Shared plan", f"Sketch by {ANNA}"])
        self.assertEqual(len(self.stored("mark")), 1)


class DraftState(PostCase):
    def test_the_desk_says_whether_its_orders_have_gone(self):
        desk = self.dispatch_to("Anna")
        desk.do(f"syw.order unit='{KING}' efforts=screen")
        window = self.open(desk)
        window.wait_for_text("Drafted, but not sent yet")
        window.click("Send What Is Ready…")
        window.wait_for_title("Send Orders")
        window.click("Copy as Text", "label")
        window.wait_for_text("Copied or saved for the referee")
        window.key("ctrl+z")
        window.wait_for_text("Changed since you sent them")
        self.quit()


class HandOver(PostCase):
    def test_a_characters_sheet_does_not_lead_to_a_file_chooser(self):
        window = self.open(self.new("asl", sample=True))
        window.key("ctrl+shift+c")
        window.find("Print the sheet of Lt. Novak")
        window.press_until_closed("Escape")
        self.hand_over()
        window.click("Open My Desk")
        window.find("Map")
        window.key("ctrl+shift+c")
        window.find("Edit Lt. Novak")
        self.assertEqual(window.find_all("Print the sheet of Lt. Novak"), [])

    def test_a_player_sees_only_her_desk_until_the_passphrase_is_given(self):
        window = self.open(self.campaign)
        window.wait_for_text(EMPEROR)
        window.key("ctrl+d")
        window.wait_for_title("Rules Desk")
        window.bring_forward("Test")
        self.hand_over()
        window.wait_for_text(f"Pass the computer to {ANNA}")
        self.assertEqual(self.secrets_on_show("Alliance") + self.secrets_on_show("Prussia"), [])

        window.click("Open My Desk")
        self.march(KING, 28)
        self.assertEqual(self.efforts(self.campaign, KING), ["march 28"])
        window.key("ctrl+z", "ctrl+z", "ctrl+y")
        window.key("ctrl+w", "ctrl+o", "ctrl+n", "ctrl+d", "ctrl+p", "ctrl+comma", "ctrl+v")
        window.click("Journal")
        window.wait_for_text(f"Orders for {KING}")
        self.assertEqual(window.titles(), [f"{ANNA}’s Desk · Test"])
        self.assertEqual(self.secrets_on_show("Alliance"), [])
        self.assertEqual(len(self.stored("overlay")), 1, "she undid the referee’s last step")

        window.key("ctrl+q")
        window.find("Unlock")
        window.type("let me in\n")
        window.wait_for_text("That is not the passphrase")
        self.assertEqual(self.secrets_on_show("Alliance") + self.secrets_on_show("Prussia"), [])
        window.type(PASSPHRASE + "\n")
        window.click("Bert", "label")
        window.click("Open My Desk")
        window.wait_for_text(EMPEROR)
        self.assertEqual(self.secrets_on_show("Prussia"), [])

        window.click("Finish Without the Rest")
        window.find("Unlock")
        window.type(PASSPHRASE + "\n")
        window.click("Back to the Referee")
        self.wait_until(lambda: sorted(window.titles()) == ["Rules Desk", "Test"], "the referee’s windows")
        self.assertEqual(self.efforts(self.campaign, KING), ["march 28"])
        self.assertNotIn(PASSPHRASE.encode(), self.campaign.path.read_bytes())
        window.bring_forward("Rules Desk")
        window.key("alt+F4")
        window.wait_for_title("Test")
        self.quit()
