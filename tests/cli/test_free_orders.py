"""Orders in the free campaign."""

from harness import Case

FORCES = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=1000,1000
unit.add name=Anton side=Red at=18000,9000
player.add name=Anna side=Blue
"""
ORDER = "free.order unit=Able via=4000,1000 objective=4000,5000 instructions=Zebra --as Anna\n"


class FreeOrders(Case):
    def game(self, script=ORDER):
        return self.new("free", FORCES + script)

    def awaited(self, game):
        pending = game.run("pending").stdout
        return [name for name in ("Able", "Anton") if f"Orders for {name}" in pending]

    def test_each_element_is_awaited_each_turn_and_advance_moves_before_it_ends_the_turn(self):
        game = self.game()
        self.assertEqual(self.awaited(game), ["Anton"])
        game.run("advance")
        self.assertEqual((game.show()["turn"], game.positions()["Able"]), (1, [4000, 5000]))
        game.run("advance")
        self.assertEqual(game.show()["turn"], 2)
        self.assertEqual(self.awaited(game), ["Able", "Anton"])

    def test_a_unit_that_has_arrived_is_listed_where_it_is(self):
        game = self.game("place.add name=Mill at=4000,5000\nfree.order unit=Able objective=4000,5000\nfree.carry-out")
        self.assertRegex(game.run("show").stdout, r"Able.*Mill")
        self.assertNotIn("Stay in place", game.run("show").stdout)

    def test_the_turn_can_be_ended_without_the_moves(self):
        game = self.game(ORDER + "turn.next")
        self.assertEqual((game.show()["turn"], game.positions()["Able"]), (2, [1000, 1000]))

    def test_the_enemy_knows_nothing_of_an_order(self):
        game = self.game()
        self.assertEqual(game.show()["orders"][0]["instructions"], "Zebra")
        self.assertEqual(game.show("--as", "Red"), self.game("").show("--as", "Red"))

    def test_moves_are_carried_out_once_a_turn_and_the_rest_stands(self):
        game = self.game(ORDER + "free.carry-out km=4")
        self.assertEqual(game.positions()["Able"], [4000, 2000])
        self.refused(game, "No ordered move", "do", "free.carry-out")
        game.script("turn.next\nplayer.late player=Anna use=standing\nfree.carry-out")
        self.assertEqual(game.positions()["Able"], [4000, 5000])
        self.assertEqual([(order["route"], order["instructions"]) for order in game.show()["orders"]], [([], "Zebra")])

    def test_a_drag_counts_as_the_move(self):
        for to, left in (("2000,1200", [[4000, 1000], [4000, 5000]]), ("4100,3000", [[4000, 5000]]), ("4100,5000", [])):
            game = self.game(ORDER + f"unit.move unit=Able to={to}")
            self.assertEqual(game.show()["orders"][0]["route"], left)
            self.refused(game, "No ordered move", "do", "free.carry-out")

    def test_the_staff_writes_orders_and_moves_nothing(self):
        game = self.game("turn.next\nstaff.orders side=Blue")
        self.assertEqual(game.positions()["Able"], [1000, 1000])
        self.assertEqual([len(order["route"]) for order in game.show()["orders"]], [1])

    def test_refusals(self):
        game = self.game("unit.add name=Reserve side=Blue")
        self.refused(game, "needs an objective", "do", "free.order", "unit=Able", "via=1,1")
        self.refused(game, "on the map", "do", "free.order", "unit=Reserve")
        self.refused(game, "Anton", "do", "free.order", "unit=Anton", "--as", "Anna")
