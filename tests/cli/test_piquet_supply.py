"""The four supply systems. Every figure is worked by hand from the rules."""

import json

from duchy import BRIDGE, ECK, KREUZ, MARK, NORDORF, OSTBURG, SUDAU, WESTHEIM, card, duchy, group
from harness import Case, cards, pdf_text
from post import PostCase

BASES = f"""piquet.place at={WESTHEIM} base=supply-point side=Blue
piquet.place at={OSTBURG} base=supply-point side=Red
"""
MIXED = "infantry=3 cavalry=1 artillery=1"  # 18 stands, and 10 points a day.
BATTLE = "piquet.give-battle attacker=Daun defender=Anhalt"
END = "piquet.end-turn\n"


def move(name, at):
    return f"unit.move unit={name} to={at}\n"


def supply(game, name="Anhalt", *words):
    return next(each for each in game.show(*words)["supply"] if each["name"] == name)


def entities(game, kind):
    return [json.loads(body) for _, each, body in game.state() if each == kind]


def part(game, name="Anhalt"):
    return [each for each in entities(game, "piquet.part") if each["name"] == name][-1]


def stands(game):
    return {each["name"]: each["stands"] for each in entities(game, "piquet.regiment")}


def depots(game, *words):
    return [(each["side"], each["name"], each["points"]) for each in game.show(*words)["depots"]]


def told(game, side):
    return "\n".join(game.journal("--as", side))


class Lines(Case):
    def game(self, red):
        return self.new("piquet", duchy("supply=lines", group("Anhalt", "Blue", MARK) + group("Daun", "Red", red))
                        + BASES + "piquet.begin")

    def test_k23_a_line_is_any_road_to_a_supply_point_that_is_free_of_the_enemy(self):
        game = self.game(OSTBURG)
        self.assertEqual(supply(game)["outlook"], "12.0 km by road from Westheim")
        game.script(move("Daun", BRIDGE))
        self.assertEqual(supply(game)["outlook"], "24.0 km by road from Westheim")
        for held in KREUZ, "4000,8000", WESTHEIM:
            game.script(move("Daun", held))
            self.assertIn("Cut by Daun", supply(game)["outlook"])
        game.do("piquet.supply-rules cutting_stands=9")
        self.assertFalse(supply(game)["cut"])

    def test_a_side_learns_of_a_cut_at_dawn_and_not_where_it_is(self):
        game = self.game(OSTBURG)
        before = game.show("--as", "Blue")
        other = game.copy("other")
        game.script(move("Daun", BRIDGE))
        self.assertEqual(game.show("--as", "Blue"), before)
        game.script(move("Daun", KREUZ))
        self.assertEqual(game.show("--as", "Blue"), before)

        game.script(END)
        other.script(move("Daun", "4000,8000") + END)
        self.assertEqual(game.show("--as", "Blue"), other.show("--as", "Blue"))
        self.assertEqual(told(game, "Blue"), told(other, "Blue"))
        self.assertIn("The supply line of Anhalt is cut", told(game, "Blue"))
        seen = supply(game, "Anhalt", "--as", "Blue")
        self.assertEqual((seen["cut"], seen["in_want"], seen["fed_at"]), (True, True, [1000, 8000]))

        game.script(move("Daun", OSTBURG) + END)
        self.assertIn("The supply line of Anhalt is open again", told(game, "Blue"))

    def test_k23_a_cut_group_fights_with_a_deadline_that_only_the_referee_sees(self):
        game = self.game(KREUZ)
        game.do("piquet.supply unit=Daun line=open")
        game.script(move("Anhalt", KREUZ))
        rolled = cards(game.do(BATTLE + " --dice 3"), "piquet.cut-line")
        schedule = ("after battle turn 3. Regular and militia cards left: "
                    "3 and 1 on turn 4, 2 and 0 on turn 5, 1 and 0 on turn 6, 0 and 0 on turn 7")
        self.assertEqual(len(rolled), 1)
        self.assertIn(schedule, rolled[0]["verdict"])
        self.assertEqual((part(game)["regular_reloads"], part(game)["militia_reloads"]), (4, 2))

        sheet = part(game)["billing"]["sheet"]
        own = pdf_text(game.print(sheet, "--as", "Blue"))
        self.assertIn("The supply line of Anhalt is cut", own)
        self.assertNotIn("battle turn 3", own)
        self.assertIn(schedule, pdf_text(game.print(sheet)))

    def test_a_side_with_no_supply_point_is_never_cut_off_unless_the_referee_says_so(self):
        game = self.new("piquet", duchy("supply=lines"))
        self.assertIn("Blue has no supply point yet", game.run("pending").stdout)
        game.do("piquet.begin")
        self.assertFalse(supply(game)["cut"])
        game.do("piquet.supply unit=Anhalt line=cut")
        self.assertTrue(supply(game, "Anhalt", "--as", "Blue")["cut"])


class FixedStock(Case):
    def test_k24_a_card_goes_for_each_battle_turn_with_reloads(self):
        self.assert_rulings("piquet.reloads", [({"reloads": 10, "turns": turns}, [], {"left": left})
                                               for turns, left in [(0, 10), (4, 6), (10, 0), (12, 0)]])

    def test_k24_nothing_refills_the_stock_and_at_none_it_cannot_fire(self):
        game = self.new("piquet", duchy("supply=stock") + BASES + "piquet.supply-rules stock_reloads=5\npiquet.begin")
        for turns, left in (3, 2), (2, 0):
            game.script(move("Anhalt", MARK) + move("Daun", MARK) + BATTLE)
            self.assertEqual(part(game)["regular_reloads"], turns + left)
            reloads = json.dumps([{"group": "Anhalt", "turns": turns}])
            game.script(f"piquet.result winner=draw reloads='{reloads}'\n" + move("Anhalt", WESTHEIM) + END)
            self.assertEqual([each["reloads"] for each in game.show()["supply"]], [left, 5])
        game.script(move("Anhalt", MARK) + move("Daun", MARK) + BATTLE)
        self.assertRegex(pdf_text(game.print(part(game)["billing"]["sheet"], "--as", "Blue")), "may melee,? but")

    def test_stock_goes_with_the_stands_when_a_group_splits_and_merges(self):
        game = self.new("piquet", duchy("supply=stock", group("Anhalt", "Blue", KREUZ, "infantry=4")) + "piquet.begin\n"
                        + card("Blue", "deployment"))
        game.do(f"piquet.split unit=Anhalt name=Wing regiments='{json.dumps(list(stands(game))[:1])}'")
        self.assertEqual([each["reloads"] for each in game.show()["supply"]], [45, 15])
        game.do("piquet.merge unit=Wing into=Anhalt")
        self.assertEqual([each["reloads"] for each in game.show()["supply"]], [60])

    def test_a_group_that_was_added_since_dawn_keeps_its_stock_in_a_merger(self):
        for merger in ("unit=Fresh into=Anhalt", "unit=Anhalt into=Fresh"):
            game = self.new("piquet", duchy("supply=stock") + "piquet.begin\n" + group("Fresh", "Blue", WESTHEIM)
                            + f"piquet.merge {merger}")
            self.assertEqual([each["reloads"] for each in game.show("--as", "Blue")["supply"]], [120], merger)


class Forage(Case):
    def game(self, forage, stores, more=""):
        return self.new("piquet", duchy("supply=forage", group("Anhalt", "Blue", KREUZ, MIXED))
                        + f"piquet.forage everywhere=true forage={forage}\npiquet.begin\n"
                        + f"piquet.supply unit=Anhalt stores={stores}\n" + more)

    def test_k25_forage_feeds_first_then_stores_and_the_rest_are_lost(self):
        self.assert_rulings("piquet.attrition", [
            ({"stands": 16, "forage": forage, "stores": stores}, [], {"eaten": eaten, "lost": lost})
            for forage, stores, eaten, lost in [(20, 5, 0, 0), (16, 5, 0, 0), (12, 5, 4, 0), (10, 5, 5, 1),
                                                (0, 0, 0, 16)]])

    def test_k25_friends_share_an_area_and_the_enemy_does_not(self):
        game = self.game(21, 72, group("Zieten", "Blue", "7000,7000") + group("Daun", "Red", "7000,9000")
                         + card("Blue", "attrition"))
        # 21 among 18 and 8 stands is 14 and 7.
        self.assertEqual([(each["forage"], each["stores"]) for each in game.show()["supply"]],
                         [(14, 68), (7, 31), (21, 32)])

    def test_k25_on_hexes_each_has_its_own_forage(self):
        game = self.new("piquet", "piquet.options supply=forage\nside.add name=Blue\nside.add name=Red\n"
                        + "piquet.hexes km=3 forage=20\n" + group("Anhalt", "Blue", KREUZ)
                        + group("Zieten", "Blue", MARK)
                        + f"piquet.forage at={KREUZ} forage=3\n" + card("Blue", "attrition"))
        self.assertEqual([(each["forage"], each["stores"]) for each in game.show()["supply"]], [(3, 27), (20, 32)])

    def test_k25_the_owner_chooses_the_stands_and_the_referee_can_overrule(self):
        game = self.game(12, 2)
        foot, _, _, horse, guns = names = list(stands(game))
        game.do(f"piquet.supply-orders unit=Anhalt give_up=cavalry first_to_go='{guns}' --as Blue")
        game.script(card("Blue", "attrition"))
        self.assertEqual([stands(game)[name] for name in names], [4, 4, 4, 2, 0])
        self.assertIn(f"could not feed 2 stands of {horse}, 2 stands of {guns}", told(game, "Blue"))

        game.overrule("piquet.attrition lost=3 give_up=infantry")
        self.assertEqual([stands(game)[name] for name in names], [3, 3, 3, 4, 2])
        game.run("check")
        game.script(group("Zieten", "Blue", ECK))
        self.refused(game, "is not in Zieten", "do", "piquet.supply-orders", "unit=Zieten", f"first_to_go={foot}")

    def test_k25_a_slow_move_or_a_halt_refills_stores_up_to_the_cap_and_a_fast_move_does_not(self):
        game = self.game(24, 57, f"piquet.order unit=Anhalt objective={OSTBURG}\n")
        game.script(card("Blue", "infantry-move") + END)
        self.assertEqual(supply(game)["stores"], 57)
        game.script(f"piquet.order unit=Anhalt objective={OSTBURG} slowly=true\n" + card("Blue", "infantry-move") + END)
        self.assertEqual(supply(game)["stores"], 63)
        game.script(END)
        self.assertEqual(supply(game)["stores"], 69)
        game.script(END)
        self.assertEqual(supply(game)["stores"], 72)
        self.refused(game, "72 at most", "do", "piquet.supply", "unit=Anhalt", "stores=73")

    def test_a_hungry_group_is_pointed_to_the_nearest_plenty_and_a_base_feeds_it(self):
        game = self.game(5, 10, f"piquet.place at={ECK} forage=40\n")
        self.assertEqual((supply(game)["in_want"], supply(game)["fed_at"]), (True, [13000, 2000]))
        game.script(f"piquet.place at={KREUZ} base=depot side=Blue\n" + card("Blue", "attrition") + END)
        self.assertEqual((sum(stands(game).values()), supply(game)["stores"]), (18, 72))


def points(options="", rules="foraging=false depot_days=0", red=OSTBURG):
    """Anhalt starts with 80 points, 12 km from its supply point: two full days' march."""
    return (duchy(f"supply=points day_km=5 {options}", group("Anhalt", "Blue", MARK, MIXED) + group("Daun", "Red", red))
            + BASES + f"piquet.supply-rules {rules}\n")


class Points(Case):
    def test_k34_upkeep_and_its_switches(self):
        army = {"infantry": 3, "cavalry": 2, "artillery": 1, "stands": 22}
        self.assert_rulings("piquet.upkeep", [({**army, **fields}, [], {"points": used}) for fields, used in [
            ({}, 13), ({"upkeep": "dear-horse"}, 15), ({"upkeep": "stand"}, 22), ({"days": 7}, 91)]])

    def test_k34_upkeep_is_paid_at_dusk_for_every_day_of_the_turn(self):
        game = self.new("piquet", points("days_a_turn=3") + "piquet.begin\n" + END)
        self.assertEqual(supply(game)["points"], 50)
        game.script(END + END)
        self.assertEqual(supply(game)["points"], 0)

    def test_k35_want_costs_morale_and_then_everything(self):
        game = self.new("piquet", points(red=MARK) + "piquet.begin")
        for held, dice in (10, [6, 6, 6]), (9, [6, 6, 4]), (1, [6, 6, 4]), (0, [4, 4, 4]):
            trial = game.copy(f"held-{held}")
            trial.script(f"piquet.supply unit=Anhalt points={held}\n" + BATTLE)
            for unit in part(trial)["fielded"]:
                self.assertEqual([unit["dice"][die] for die in ("fire", "melee", "morale")], dice)
        ruled = [(each["ruling"], each["subject"]) for each in trial.json("journal")[-1]["rulings"]]
        trial.overrule(f"{ruled.index(('piquet.condition', 'Anhalt')) + 1} want=fed")
        self.assertEqual(part(trial)["fielded"][0]["dice"]["fire"], 6)

    def test_k36_a_load_loses_a_tenth_for_each_days_march(self):
        self.assert_rulings("piquet.convoy", [({"points": 45, "marches": days}, [], {"points": left})
                                              for days, left in [(0, 45), (1, 40), (3, 31), (10, 0), (12, 0)]])

    def test_k36_cards_are_assigned_at_dawn_and_deliver_only_when_turned(self):
        game = self.new("piquet", points() + group("Zieten", "Blue", KREUZ) + "piquet.supply unit=Zieten points=1\n"
                        + "piquet.supply-orders unit=Anhalt cards=1 --as Blue\npiquet.begin\n"
                        + "piquet.supply-orders unit=Anhalt cards=2\n" + card("Blue", "supply", 2))
        self.assertEqual([supply(game, name)["points"] for name in ("Anhalt", "Zieten")], [80 + 40, 1 + 45])
        game.script(END + END)
        self.assertEqual([supply(game, name)["points"] for name in ("Anhalt", "Zieten")], [100, 38])
        self.refused(game, "only 2 Supply cards", "do", "piquet.supply-orders", "unit=Zieten", "cards=3")

    def test_k36_a_fresh_cut_loses_the_load_and_an_older_one_captures_it_and_the_card(self):
        game = self.new("piquet", points() + "piquet.supply-orders unit=Anhalt cards=2\npiquet.begin\n"
                        + move("Daun", KREUZ) + card("Blue", "supply", 2))
        self.assertEqual([each["points"] for each in game.show()["supply"]], [80, 32])
        self.assertIn("The supplies for Anhalt were lost", told(game, "Blue"))

        game.script(END + card("Blue", "supply"))
        self.assertEqual([each["points"] for each in game.show()["supply"]], [70, 28 + 45])
        self.assertIn("Daun captured a convoy with 45 supply points", told(game, "Red"))
        self.assertNotIn("Daun", told(game, "Blue"))
        self.assertNotIn("Anhalt", told(game, "Red"))
        deck = game.show("--as", "Blue")["decks"][0]["cards"]
        self.assertEqual((deck["supply"], deck["dress_line"]), (1, 4))

    def test_the_staff_sends_no_card_down_a_line_that_it_knows_is_cut(self):
        game = self.new("piquet", points(red=KREUZ) + "piquet.supply unit=Anhalt points=5\npiquet.begin\n")
        self.assertEqual(game.show("--as", "Blue")["convoys"][0]["loads"], [])

    def test_k37_a_battle_uses_two_days_upkeep_or_three(self):
        for days, left in (2, 60), (3, 50):
            game = self.new("piquet", points(red=MARK) + f"piquet.supply-rules battle_days={days}\npiquet.begin\n"
                            + BATTLE + "\npiquet.result winner=draw")
            self.assertEqual(supply(game)["points"], left)

    def test_k37_foraging_gives_one_a_unit_until_the_area_is_bare(self):
        game = self.new("piquet", points(rules="depot_days=0") + f"piquet.land at={MARK} points=7\npiquet.begin")
        for held in 85, 77, 67:
            self.assertEqual(supply(game)["points"], held)
            game.script(END)
        self.assertEqual(told(game, "Blue").count("nothing more to give"), 1)

    def test_a_depot_is_set_up_in_secret_takes_cards_and_feeds_groups_within_reach(self):
        game = self.new("piquet", points(rules="foraging=false") + "piquet.begin")
        before = game.show("--as", "Red")
        self.refused(game, "no more than the 80", "do", "piquet.depot-add", "unit=Anhalt", "points=81")
        game.do("piquet.depot-add unit=Anhalt points=30 cards=1 --as Blue")
        self.assertEqual(game.show("--as", "Red"), before)
        self.refused(game, "Mark Depot is there already", "do", "piquet.depot-add", "unit=Anhalt")

        game.script(move("Anhalt", ECK) + END + card("Blue", "supply"))
        self.assertEqual((supply(game)["points"], depots(game)), (40, [("Blue", "Mark Depot", 70)]))
        game.script(move("Anhalt", "13000,3000") + END)
        self.assertEqual((supply(game)["points"], depots(game)), (80, [("Blue", "Mark Depot", 20)]))

    def test_no_two_depots_of_a_side_have_one_name(self):
        game = self.new("piquet", points() + "piquet.depot-add unit=Anhalt name=Barn\n" + move("Anhalt", ECK))
        self.refused(game, "already a depot called", "do", "piquet.depot-add", "unit=Anhalt", "name=Barn")
        game.do("piquet.depot-add unit=Anhalt name=Mill")
        self.refused(game, "already a depot called", "do", "piquet.depot-edit", "depot=Mill", "name=Barn")

    def test_an_enemy_who_marches_through_a_depot_takes_it(self):
        game = self.new("piquet", points(red="7000,5000") + f"piquet.place at={KREUZ} base=depot side=Blue\n"
                        + f"piquet.order unit=Daun objective={SUDAU}\n" + card("Red", "infantry-move"))
        self.assertEqual(game.positions()["Daun"], [7000, 11000])
        self.assertEqual(depots(game), [("Red", "Kreuz Depot", 200)])
        self.assertIn("Kreuz Depot has fallen", told(game, "Blue"))
        game.do("piquet.depot-remove depot='Kreuz Depot'")
        self.assertEqual(depots(game), [])

    def test_changing_system_keeps_each_stock_for_a_change_back(self):
        game = self.new("piquet", points(red=KREUZ) + f"piquet.place at={NORDORF} base=depot side=Blue\n"
                        + "piquet.begin\n" + END)
        for system in "forage", "stock", "lines", "none":
            game.script(f"piquet.options supply={system}\n" + END)
        game.script("piquet.options supply=points\n" + card("Blue", "supply"))
        self.assertEqual((supply(game)["points"], depots(game)), (70, [("Blue", "Nordorf Depot", 200)]))
        game.run("check")


class ByPost(PostCase):
    def test_a_player_reads_their_supply_and_assigns_cards_from_their_own_file(self):
        game = self.new("piquet", points() + "player.add name=Ann side=Blue\npiquet.begin")
        desk, = self.desks(game)
        report = pdf_text(desk.path.with_suffix(".pdf"))
        self.assertIn("8 days’ supply", report)
        self.assertIn("piquet.supply-orders", desk.path.with_suffix(".html").read_text(encoding="utf-8"))

        desk.script("piquet.supply-orders unit=Anhalt cards=1\npiquet.depot-add unit=Anhalt points=30 cards=1")
        desk.run("send", self.folder / "ann.orders")
        game.run("import", "orders", self.folder / "ann.orders")
        self.assertEqual((supply(game)["cards"], depots(game)), (1, [("Blue", "Mark Depot", 30)]))
