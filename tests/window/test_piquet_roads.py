"""From a bare sheet to a group under orders, by pointing."""
from cli.duchy import group
from room import WindowCase

START = ("piquet.options\nside.add name=Blue\nside.add name=Red\n" + group("Anhalt", "Blue", "10000,8000")
         + group("Daun", "Red", "10000,8200"))


class Roads(WindowCase):
    def test_set_up_leads_to_a_road_and_a_route_keeps_to_it(self):
        game = self.new("piquet", START)
        window = self.open(game)
        window.click("Trace a Road")
        window.find("Done")
        for dx, dy in [(-200, 0), (150, 0), (150, 150)]:
            window.click_at(self.spot(dx, dy))
        window.click("Take back the last point")
        window.click_at(self.spot(150, -150))
        window.click("Add the Road")
        window.click("Done")
        network = game.show()["network"]
        self.assertEqual([len(link["bends"]) for link in network["links"]], [1])

        window.click("Anhalt")
        window.click("Orders…")
        window.find("Give the Order")
        window.click_at(self.spot(-100, 150))
        window.wait_for_text("off the roads")
        window.click_at(self.spot(150, -150))
        window.wait_for_text("by road")
        window.click("Give the Order")
        self.wait_until(lambda: "Orders for Anhalt" in game.journal()[-1])
        self.quit()
