"""The grid campaign's staff does what a sensible general would, going only by what its side knows."""

import json

from harness import Case

KING, MARCHES, GUARD = "The King’s Army", "Army of the Marches", "Advance Guard"
CAPITAL = 33
NO_STAFF = "syw.power side=Prussia staffed=false\nsyw.power side=Alliance staffed=false\n"


def put(army, square):
    row, column = divmod(square - 1, 5)
    return f'unit.move unit="{army}" to={13000 + 20000 * column},{100500 - 15000 * row}\n'


def occupy(*squares):
    return "".join(f"syw.square square={square} occupied=true\n" for square in squares)


def sight(army, square, other):
    """A turn in which the army's scouts get the best report of two squares."""
    return (f'syw.order unit="{army}" efforts="scout {square} {other}"\n'
            "syw.test-efforts --dice 12\nsyw.scout --dice 6,1,6,1\nsyw.end-turn\n")


def marches(orders):
    return [int(effort.split()[1]) for effort in orders["efforts"] if effort.startswith("march")]


def entities(game, kind):
    return [json.loads(body) for _, found, body in game.state() if found == kind]


class StaffCase(Case):
    def game(self, script):
        return self.new("syw", NO_STAFF + script, sample=True)

    def orders(self, script):
        """What the Prussian staff writes for each army."""
        game = self.game(script + "staff.orders side=Prussia\n")
        names = {unit["id"]: unit["name"] for unit in game.show("--as", "Prussia")["units"]}
        return {names[army["unit"]]: army["orders"] for army in entities(game, "syw.army") if army["unit"] in names}


class Marching(StaffCase):
    def test_a_lost_capital_next_door_is_retaken(self):
        orders = self.orders(put(KING, 28) + put(MARCHES, 20) + put(GUARD, 16) + occupy(CAPITAL))
        self.assertEqual(marches(orders[KING]), [CAPITAL])

    def test_an_invader_is_turned_on_at_the_end_of_his_trail(self):
        orders = self.orders(put(KING, 22) + occupy(21, 26))[KING]
        self.assertEqual(marches(orders), [26])
        self.assertRegex(orders["efforts"][0], r"^scout 26 ")
        self.assertEqual(orders["posture"], "aggressive")

    def test_a_threatened_capital_is_covered(self):
        orders = self.orders(put(KING, 29) + put(MARCHES, CAPITAL) + put(GUARD, 16) + occupy(28))
        self.assertEqual(marches(orders[KING]), [28])
        self.assertEqual(marches(orders[MARCHES]), [])

    def test_a_much_stronger_enemy_is_avoided_once_sighted(self):
        position = (put(GUARD, 28) + put(KING, 5) + put(MARCHES, 10) + put("Imperial Army", CAPITAL)
                    + put("Army of Kolnitz", 1) + occupy(CAPITAL))
        self.assertEqual(marches(self.orders(position)[GUARD]), [CAPITAL])
        self.assertNotIn(CAPITAL, marches(self.orders(position + sight(GUARD, CAPITAL, 32))[GUARD]))

    def test_an_unseen_enemy_changes_nothing(self):
        self.assertEqual(self.orders(put("Imperial Army", 28)), self.orders(""))


class Manoeuvring(StaffCase):
    def flips(self, hill_y):
        """The arrow's edge, where y is 0, is the northern side's."""
        hill = json.dumps([{"terrain": "hill", "x": 72, "y": hill_y, "width": 24, "depth": 12, "levels": 2}])
        orders = self.orders(put(KING, 28) + occupy(CAPITAL) + f"syw.lay-table square={CAPITAL} pieces='{hill}'\n")
        return "manoeuvre" in orders[KING]["efforts"]

    def test_the_table_is_turned_only_to_gain_the_hill(self):
        self.assertTrue(self.flips(hill_y=60))
        self.assertFalse(self.flips(hill_y=12))


class Spending(StaffCase):
    WORN = 'syw.brigade.edit brigade="Guard Brigade" tired=2 casualties=4\n'

    def test_a_tired_army_is_resupplied_first(self):
        orders = self.orders('syw.brigade.edit brigade="Guard Brigade" tired=1\n')
        self.assertEqual(orders[KING]["efforts"][0], "resupply")
        self.assertNotIn("resupply", orders[MARCHES]["efforts"])

    def test_only_a_battered_army_is_reinforced(self):
        orders = self.orders(self.WORN + 'syw.brigade.edit brigade="Reichau Brigade" casualties=1\n')
        self.assertIn("reinforce", orders[KING]["efforts"])
        self.assertNotIn("reinforce", orders[MARCHES]["efforts"])

    def test_nothing_is_ordered_with_the_last_points(self):
        efforts = self.orders(self.WORN + "syw.power side=Prussia will=6\n")[KING]["efforts"]
        self.assertFalse({"resupply", "reinforce"} & set(efforts))

    def test_nothing_is_bought_with_the_last_points(self):
        game = self.game(self.WORN + "syw.power side=Prussia will=6\n"
                         + f'syw.order unit="{KING}" efforts=resupply,reinforce by_staff=true\n'
                         + "syw.resolve --dice 12,12\n")
        self.assertEqual(game.show()["turn"], 2)
        self.assertEqual([power["will"] for power in entities(game, "syw.power") if power["end"] == "north"], [6])
