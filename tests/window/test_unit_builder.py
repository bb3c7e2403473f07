"""Building a starting unit, with a counter that the tables lack."""
from cli.forces import force, troops
from room import WindowCase

EMPTY = """
side.add name=Blue
asl.army side=Blue nation=German
unit.add name=Anton side=Blue
asl.element unit=Anton force= elr=1
asl.quick-character side=Blue unit=Anton name=Kurt
"""


class UnitBuilder(WindowCase):
    def test_a_battalion_is_built_from_nothing(self):
        campaign = self.new("asl", EMPTY)
        window = self.open(campaign)
        window.click("Anton", "list item")
        window.click("Force…")
        window.wait_for_title("Anton")
        window.click("Add 4-6-7")
        left, top, _, height = window.box(window.find("Number of 4-6-7"))
        window.click_at((left + 10, top + height // 2))
        window.key("ctrl+a")
        window.type("28\t")
        window.wait_for_text("280 BPV")
        window.click("Allot Weapons")
        window.click("Suggested")
        window.click("Roll Leaders")
        window.wait_for_title("Roll Leaders")
        window.click("Accept")
        window.wait_for_title("Anton")

        window.click("Nations and Counters…")
        window.wait_for_title("Nations and Counters")
        window.click("Copy 4-6-7")
        window.wait_for_title("Add a Counter: German")
        window.key("ctrl+a")
        self.answer("Add a Counter: German", "5-4-8")
        window.find("Edit 5-4-8")
        window.key("Escape")
        window.wait_for_title("Anton")
        window.click("Add 5-4-8")
        window.click("Apply")
        window.wait_for_title("Test")

        self.wait_until(lambda: force(campaign, "Anton", type="squad") == {"4-6-7": 28, "5-4-8": 1})
        self.assertEqual(sum(force(campaign, "Anton", type="leader").values()), 28 // 4 - 1)
        self.assertEqual(force(campaign, "Anton")["LMG"], 7)
        self.assertEqual(troops(campaign, "Anton")["elr"], 3)
        self.quit()
