"""Free orders, couriers and false reports, through the window."""
from room import WindowCase

FORCES = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=3000,3000
unit.add name=Anton side=Red at=16000,9000
player.add name=Anna side=Blue
player.add name=Rita side=Red
"""


class Belief(WindowCase):
    def test_an_order_is_clicked_out_read_and_carried_out(self):
        campaign = self.new("free", sample=True)
        before = campaign.positions()["A Troop"]
        window = self.open(campaign)
        window.click("Orders for A Troop")
        window.find("Give the Order")
        window.click_at(self.spot(0, 60))
        window.wait_for_text("To ")
        window.click("Instructions for the referee")
        window.type("Keep off the road")
        window.click("Give the Order")
        window.wait_for_text(". Keep off the road")
        window.click("Carry Out the Moves")
        self.wait_until(lambda: campaign.positions()["A Troop"] != before)
        self.quit()

    def test_the_referee_alters_a_message_and_delivers_it(self):
        campaign = self.new("free", FORCES + "message.send to=Rita text='<b>Zebra' --as Anna")
        window = self.open(campaign)
        window.click("1 Courier")
        window.wait_for_text("<b>Zebra")
        window.click("Alter…")
        window.wait_for_title("Alter the Message")
        window.key("ctrl+a")
        window.type("Yak")
        window.click("Apply")
        window.wait_for_text("Altered")
        window.click("Deliver Now")
        window.wait_for_text("Delivered")
        window.key("Escape")
        window.wait_until_gone("Earlier")
        self.quit()
        self.assertIn("Message from Anna, dated turn 1: “Yak”", campaign.journal("--as", "Rita"))

    def test_a_false_report_is_planted_and_dragged(self):
        campaign = self.new("free", FORCES)
        window = self.open(campaign)
        window.click_at(self.spot(0, 0), button=3)
        window.choose_from_menu(1)
        self.answer("Plant a False Report", "tanks")
        planted, = self.wait_until(lambda: campaign.show("--as", "Blue")["reports"])
        self.assertEqual((planted["text"], planted["source"]), ("tanks", "Able"))
        window.drag(self.spot(0, 0), self.spot(40, 0), self.spot(80, 0))
        self.wait_until(lambda: campaign.show("--as", "Blue")["reports"][0]["at"][0] > planted["at"][0])
        self.quit()
