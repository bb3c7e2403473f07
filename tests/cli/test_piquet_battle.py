"""Piquet battles: the tables by themselves, and then from contact to honours."""

import collections
import json
import shlex

from duchy import CONTACT, ECK, FORD, KREUZ, MARK, OSTBURG, WESTHEIM, duchy, group
from harness import Case, batch, cards, pdf_text

GROUPS = group("Anhalt", "Blue", KREUZ, "infantry=2 cavalry=1") + group("Daun", "Red", MARK)
FIGHT = "piquet.give-battle attacker=Anhalt defender=Daun\n"
FOOT, HORSE, ENEMY = "Blue Foot 1", "Blue Horse 1", "Red Foot 1"


def result(winner="attacker", units=None, more="retreat=false"):
    lines = [{"regiment": name, **fields} for name, fields in (units or {}).items()]
    return f"piquet.result winner={winner} units={shlex.quote(json.dumps(lines))} {more}"


def regiment(game, name):
    bodies = [json.loads(body) for _, kind, body in game.state() if kind == "piquet.regiment"]
    return next(body for body in bodies if body["name"] == name)


def dice_on_sheet(game, name):
    units = [unit for part in game.show()["battles"][-1]["groups"] for unit in part["fielded"]]
    dice = next(unit["dice"] for unit in units if unit["name"] == name)
    return dice["fire"], dice["melee"], dice["morale"]


class Tables(Case):
    def spread(self, **fields):
        answers = batch(("piquet.casualty", fields, [face, 1]) for face in range(1, 21))
        count = collections.Counter(answer["result"]["status"] for answer in answers)
        return [count[status] for status in ("captured", "killed", "wounded", "returns")]

    def test_k4_the_edges_of_the_casualty_table(self):
        self.assert_rulings("piquet.casualty", [
            ({"rout": "routed"}, [2], {"status": "captured"}), ({}, [1], {"status": "killed"}),
            ({}, [2], {"status": "killed"}), ({}, [3, 4], {"status": "wounded", "weeks": 4}),
            ({}, [6, 1], {"status": "wounded", "weeks": 1}), ({}, [7], {"status": "returns", "weeks": 0}),
            ({"cavalry": True}, [20], {"status": "returns"})])

    def test_k5_rout_states_are_alternatives_unless_stacked(self):
        self.assertEqual(self.spread(), [0, 2, 4, 14])
        self.assertEqual(self.spread(cavalry=True), [0, 1, 4, 15])
        self.assertEqual(self.spread(rout="routed"), [2, 2, 4, 12])
        self.assertEqual(self.spread(rout="unralliable", destroyed=True), [5, 2, 4, 9])
        self.assertEqual(self.spread(rout="unralliable", destroyed=True, stacked=True), [7, 2, 4, 7])

    def test_a_long_list_is_told_in_full(self):
        [answer] = batch([("piquet.cut-line", {"regular": 20, "militia": 0}, [1])])
        turns = ", ".join(f"{20 - gone} and 0 on turn {1 + gone}" for gone in range(1, 21))
        self.assertEqual(answer["verdict"].split("cards left: ")[1], turns)

    def test_k8_every_cell_of_the_rout_table(self):
        names = "permanent_morale", "permanent_melee", "temporary_morale", "temporary_melee"
        table = {"none none": (0, 0, 0, 0), "none routed": (0, 0, -1, 0), "none unralliable": (0, 0, -1, -1),
                 "routed none": (0, 0, 0, 0), "routed routed": (-1, 0, 0, 0), "routed unralliable": (-1, 0, 0, 0),
                 "unralliable none": (0, 0, 0, 0), "unralliable routed": (-1, 0, 0, 0),
                 "unralliable unralliable": (-1, -1, 0, 0), "routed routed routed": (-1, 0, -1, 0),
                 "routed routed routed routed": (-2, 0, 0, 0)}
        self.assert_rulings("piquet.rout-history", (({"battles": battles.split()}, [], dict(zip(names, steps)))
                                                    for battles, steps in table.items()))

    def test_k11_the_honours_tables_and_their_rerolls(self):
        awards = ["fire"] * 2 + ["melee"] * 2 + ["morale"] * 2 + ["none"] * 13
        self.assert_rulings("piquet.honours", [
            *(({}, [face], {"award": award}) for face, award in enumerate(awards, 1)),
            *(({}, [20, face], {"award": award})
              for face, award in enumerate(["quality", "training", "any-one", "any-two"], 1)),
            ({"top_class": True}, [20, 1, 2], {"award": "training"}),
            ({"top_class": True, "untrainable": True}, [20, 2, 1, 4], {"award": "any-two"})])


class Battles(Case):
    def battle(self, script="", options="", groups=GROUPS):
        return self.new("piquet", duchy(options, groups) + script + FIGHT)

    def test_k19_contact_opens_a_battle_that_holds_the_turn(self):
        groups = group("Anhalt", "Blue", WESTHEIM) + group("Daun", "Red", OSTBURG) + group("Lacy", "Red", OSTBURG)
        game = self.new("piquet", duchy(groups=groups + group("Loudon", "Red", ECK)) + CONTACT)
        [battle] = game.show()["battles"]
        self.assertEqual({part["name"] for part in battle["groups"]}, {"Anhalt", "Daun", "Lacy"})
        self.assertEqual((battle["title"], battle["attacker"]), ("The Battle of Ostburg", "Blue"))
        for side in ("Blue", "Red"):
            self.assertEqual(len(game.show("--as", side)["reports"]), 1)
        self.refused(game, "", "do", "piquet.run")

        game.do("piquet.hand-out surprise='Red is caught at breakfast'")
        text = pdf_text(game.print(battle["sheet"], "--as", "Blue"))
        for words in ("Red is caught at breakfast.", FOOT, "D6", "Unralliable"):
            self.assertIn(words, text)
        self.assertNotRegex(text, "Daun|Lacy|Red Foot")
        self.assertIn(ENEMY, pdf_text(game.print(battle["sheet"])))

        game.do(result(units={FOOT: {"lost": 1}}) + " --dice 1")
        self.assertEqual(pdf_text(game.print(battle["sheet"], "--as", "Blue")), text)

    def test_groups_that_are_set_fighting_lose_their_routes(self):
        game = self.battle(f"piquet.order unit=Anhalt objective={OSTBURG}\npiquet.order unit=Daun objective={ECK}\n")
        self.assertEqual([order["route"] for order in game.show()["orders"]], [[], []])

    def test_a_units_stands_share_one_card_and_meet_their_fates(self):
        game = self.battle()
        entry = game.do(result(units={ENEMY: {"lost": 4, "rout": "routed"}}) + " --dice 4,6,10,11,3")
        self.assertEqual(len(cards(entry, "piquet.casualties")), 1)
        unit = regiment(game, ENEMY)
        self.assertEqual([unit[key] for key in ("stands", "prisoners", "dead", "wounded")], [1, 1, 1, ["1757-04-22"]])
        self.assertIn("The Battle of Mark: we took 1 stand prisoner", game.journal("--as", "Blue"))
        self.assertIn("22 April 1757", " ".join(game.journal("--as", "Red")))
        self.assertNotIn(ENEMY, " ".join(game.journal("--as", "Blue")))
        game.run("check")

    def test_k4_the_cavalry_bonus_is_a_switch(self):
        for rules, dead in (("", 0), ("piquet.battle-rules cavalry_bonus=false\n", 1)):
            game = self.battle(rules)
            game.do(result(units={HORSE: {"lost": 1}}) + " --dice 2" + ("" if dead else ",1"))
            self.assertEqual(regiment(game, HORSE)["dead"], dead)

    def test_k7_a_rallied_unit_counts_only_by_the_switch(self):
        for rules, morale in (("", 6), ("piquet.battle-rules rallied_count=true\n", 4)):
            game = self.battle(rules)
            game.script(result(units={FOOT: {"rout": "rallied"}}) + "\n" + FIGHT)
            self.assertEqual(dice_on_sheet(game, FOOT), (6, 6, morale))

    def test_k8_routs_tell_over_successive_battles(self):
        game = self.battle()
        for rout, dice in (("unralliable", (6, 4, 4)), ("routed", (6, 6, 4)), ("none", (6, 6, 4))):
            game.script(result(units={FOOT: {"rout": rout}}) + "\n" + FIGHT)
            self.assertEqual(dice_on_sheet(game, FOOT), dice)
        self.assertIn("Repeated routs: morale DOWN1", pdf_text(game.print(game.scenarios()[-1])))

    def test_k11_an_honour_is_nominated_approved_and_kept_from_the_enemy(self):
        game = self.battle()
        self.refused(game, "not yet fought", "do", "piquet.nominate", f"regiment={FOOT}")
        game.do(result(units={HORSE: {"honour": True}}))
        enemy = game.show("--as", "Red"), game.journal("--as", "Red")
        game.do(f"piquet.nominate regiment='{FOOT}' citation='Held the bridge' --as Blue")
        self.refused(game, "already been nominated", "do", "piquet.nominate", f"regiment={FOOT}")
        self.refused(game, "Only the referee", "do", "piquet.approve-honour", f"regiment={FOOT}", "--as", "Blue")

        game.do(f"piquet.approve-honour regiment='{FOOT}' --dice 20,1")
        game.do(f"piquet.approve-honour regiment='{HORSE}' --dice 20,2,4")
        choose = f"piquet.choose-honour regiment='{HORSE}' first=melee --as Blue"
        self.refused(game, "two different", "do", *shlex.split(choose), "second=melee")
        game.do(choose + " second=fire")
        game.do(choose + " second=morale")
        self.assertEqual((game.show("--as", "Red"), game.journal("--as", "Red")), enemy)
        self.assertEqual(regiment(game, FOOT)["class"], "elite")
        game.script(FIGHT)
        self.assertEqual((dice_on_sheet(game, FOOT), dice_on_sheet(game, HORSE)), ((8, 8, 8), (6, 8, 8)))

    def test_an_impossible_result_is_refused(self):
        game = self.battle(group("Lacy", "Red", ECK))
        wiped_out = {ENEMY: {"lost": 4}, "Red Foot 2": {"lost": 4}}
        for cause, line in (("had only 4 stands", result(units={FOOT: {"lost": 5}})),
                            ("was not in this battle", result(units={"Red Foot 3": {"lost": 1}})),
                            ("cannot have won", result("defender", wiped_out)),
                            ("in a battle already", FIGHT)):
            self.refused(game, cause, "do", *shlex.split(line))
        game.do(result())
        self.refused(game, "No battle is waiting", "do", *shlex.split(result()))

    def test_the_loser_falls_back_along_the_roads(self):
        game = self.battle("piquet.battle-rules retreat_days=0.4\n")
        for winner, name, at in (("attacker", "Daun", [19000, 8000]), ("defender", "Anhalt", [7000, 8000]),
                                 ("draw", "Anhalt", [10000, 8000])):
            copy = game.copy(winner)
            copy.do(result(winner, more=""))
            self.assertEqual(copy.positions(), {"Anhalt": [13000, 8000], "Daun": [13000, 8000], name: at})

    def test_a_retreat_avoids_an_unbridged_river(self):
        game = self.battle("piquet.battle-rules retreat_days=0.4\n",
                           groups=group("Anhalt", "Blue", FORD) + group("Daun", "Red", ECK))
        game.do(result("defender", more=""))
        self.assertEqual(game.positions()["Anhalt"], [13000, 8000])

    def test_a_rolled_off_battle_takes_the_same_path(self):
        # 12 stands against 8 add 1, so 9 beats 5 by 4: the loser loses 40% of 8, and the winner 7%, rounded up.
        game = self.battle()
        game.do("piquet.roll-off --dice 4,4,2,3,20,3,4,20,20")
        self.assertEqual([regiment(game, ENEMY)[key] for key in ("stands", "dead")], [2, 2])
        self.assertEqual(regiment(game, ENEMY)["carried"], regiment(game, "Red Foot 2")["carried"])
        shown = game.show()
        self.assertEqual((shown["battles"][0]["stage"], shown["battles"][0]["winner"]), ("rolled-off", "Blue"))
        self.assertEqual([honour["stage"] for honour in shown["honours"]], ["nominated"])

    def test_a_battle_is_called_off_by_the_referee_or_by_a_side_leaving(self):
        game = self.battle()
        for number, line in enumerate(("piquet.call-off", "unit.remove unit=Daun")):
            copy = game.copy(f"off-{number}")
            copy.do(line)
            self.assertEqual((copy.show()["battles"][0]["stage"], copy.scenarios()), ("called-off", []))
            copy.run("check")

    def test_autoplay_rolls_off_a_waiting_battle(self):
        game = self.battle()
        game.run("autoplay", "--turns", "2")
        self.assertEqual(game.show()["battles"][0]["stage"], "rolled-off")
        game.run("check")

    def test_a_fixed_stock_of_reloads_is_printed_and_used_up(self):
        game = self.battle(options="supply=stock")

        def stock():
            return game.show()["battles"][-1]["groups"][0]["regular_reloads"]

        def firing(turns):
            return result(more=f"""retreat=false reloads='[{{"group": "Anhalt", "turns": {turns}}}]'""")

        before = stock()
        self.assertIn("Turns on which it used reloads", pdf_text(game.print(game.scenarios()[0], "--as", "Blue")))
        self.refused(game, "had reload cards for", "do", *shlex.split(firing(900)))
        game.script(firing(2) + "\n" + FIGHT)
        self.assertEqual(stock(), before - 2)
