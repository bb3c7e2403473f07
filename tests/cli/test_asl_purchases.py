"""Spending a battle's budgets, and fighting as one force. Figures are worked by hand from the rules and tables."""

import json
import pathlib
import re
import shlex

import front
from battlefield import result, stored, to_the_table
from front import contact, contest, element, first_day
from harness import cards, faces, pdf_text
from post import PostCase

# Anton is the rules' example: 28 first-line squads, a day in position, and half as much again in works.
ANTON = "".join(f"asl.set-piece unit=Anton piece={piece} count={count}\n"
                for piece, count in [("9-1", 1), ("8-0", 2), ("7-0", 1), ("LMG", 2), ("MMG", 1)])
EXAMPLE = contact("hasty-attack", "prepared-defence", "days=1") + ANTON + "asl.army side=Red works_percent=150\n"
SETTLE = "asl.settle-purchases staff_buys=false roll_availability=false"
PLAYERS = "player.add name=Anna side=Blue\nplayer.add name=Rolf side=Red\n"


def lines(*items):
    """Each item is a name, a count, and perhaps a group or an arc."""
    return shlex.quote(json.dumps([
        {"name": name, "count": count, **{"arc" if isinstance(more, int) else "group": more for more in rest}}
        for name, count, *rest in items]))


def buying(unit="Anton", **fields):
    words = (f"{key}={lines(*value) if isinstance(value, list) else value}" for key, value in fields.items())
    return f"asl.purchase unit={unit} {' '.join(words)}"


def part(game, name="Anton"):
    bodies = [json.loads(body) for body, in game.sql("SELECT body FROM entity WHERE kind = 'asl.part' ORDER BY id")]
    return [body for body in bodies if body["name"] == name][-1]


def counts(pieces):
    return {piece["name"]: piece.get("count", 1) for piece in pieces}


def detached(game):
    return counts(part(game)["purchases"]["detached"])


def groups(game):
    return [counts(group["pieces"]) for group in part(game)["purchases"]["groups"]]


def sheet(game, *words):
    return pdf_text(game.print(game.scenarios()[-1], *words))


class PurchaseCase(PostCase):
    def allotted(self, bpv=119, script="", start=EXAMPLE):
        """Anton has `bpv` to spend, and Able nothing: his dice make 17, and a Hasty Attack adds 10 to the -27."""
        game = self.new("asl", start + script)
        contest(game)
        game.do("asl.support --dice 3,3,3,4,4,7,7,7,7,7")
        game.overrule(f"2 bpv={bpv}")
        return game

    def faulty(self, game, cause, line, *words):
        return self.refused(game, cause, "do", *shlex.split(line), *words)


class Budgets(PurchaseCase):
    def test_a1_postures_are_named_by_keyword(self):
        modifiers = {"prepared-attack": 20, "prepared-defence": 20, "hasty-attack": 10, "hasty-defence": 10,
                     "recon-in-force": -10, "cautious-retreat": -10, "retreat": -10, "flight": -10, "pursuit": 0}
        self.assert_rulings("asl.attachment", (
            ({"posture": posture, "own_bpv": 300, "enemy_bpv": 100}, faces(27, 5, 10), {"bpv": bpv})
            for posture, bpv in modifiers.items()))

    def test_a2_at_most_a_third_is_taken(self):
        self.assert_rulings("asl.attachment", [
            ({"posture": "recon-in-force", "own_bpv": 280, "enemy_bpv": 900}, faces(12, 5, 10), {"bpv": -93})])

    def test_a3_leaders_and_weapons_are_free_and_b1_the_example_digs_63(self):
        anton = part(self.allotted())
        self.assertEqual((anton["attachment"]["exchange_limit"], anton["works"]), (93, 63))

    def test_a8_players_without_heroic_actions_get_a_tenth_more(self):
        example = {"posture": "prepared-defence", "own_bpv": 280, "enemy_bpv": 425, "no_heroics": True}
        self.assert_rulings("asl.attachment", [(example, faces(35, 5, 10), {"bpv": 119 + 28})])
        game = self.new("asl", EXAMPLE + "asl.quick-character side=Red name=Brandt unit=Anton\nasl.patrol\nasl.contest")
        for script, wanted in [("", False), ("asl.settings heroic_actions=false", True)]:
            copy = game.copy("copy")
            copy.script(script)
            self.assertEqual([card["facts"]["no_heroics"] for card in cards(copy.do("asl.support"), "asl.attachment")],
                             [False, wanted])

    def test_b2_b3_days_weeks_and_engineers(self):
        example = {"posture": "prepared-defence", "squads": 28, "national_percent": 150}
        self.assert_rulings("asl.fortifications", (
            ({**example, **fields}, [], {"bpv": bpv})
            for fields, bpv in [({"days": 0}, 0), ({"days": 7}, 441), ({"days": 13}, 441), ({"days": 14}, 882),
                                ({"days": 1, "engineer_squads": 2}, 72)]))


class Buying(PurchaseCase):
    def test_the_budget_may_be_spent_to_the_last_point_and_no_further(self):
        game = self.allotted()
        # 62 + 15 + 8 + 5 + 10 + 10 + 9
        wanted = {"oba": [("81mm mortars", 1)], "attach": [("HMG", 1), ("MMG", 1), ("LMG", 1), ("4-6-7", 1)], "san": 1}
        self.faulty(game, "cost 120 BPV, which is 1 more than the 119", buying(**wanted, mol=10))
        self.assertIn("119 of 119", game.do(buying(**wanted, mol=9))["text"])
        self.assertEqual(groups(game), [{"4-6-7": 1, "2-2-8": 1, "HMG": 1, "MMG": 1, "LMG": 1}])

    def test_each_fault_names_its_field_and_its_cause(self):
        game = self.allotted()
        for field, cause, fields in [
                ("Attach", "no counter called “Tiger IX”", {"attach": [("Tiger IX", 1)]}),
                ("Attach", "9-1 is not for sale", {"attach": [("9-1", 1)]}),
                ("Off-board artillery", "no module called “rockets”", {"oba": [("rockets", 1)]}),
                ("Detach", "Headquarters wants nothing", {"detach": [("4-6-7", 1)]}),
                ("Exchange", "with only 28 left", {"exchange": [("4-6-7", 29)]}),
                ("Exchange", "not sent by itself", {"exchange": [("MMG", 1)]}),
                ("Exchange", "Too many leaders", {"exchange": [("4-6-7", 3), ("7-0", 1)]}),
                ("Squads with MOL", "number 28", {"mol": 29}),
                ("Fortifications", "2 more than the 63", {"works": [("Wire", 13)]}),
                ("Fortifications", "Only a pillbox", {"works": [("Wire", 1, 120)]}),
                ("Fortifications", "not 240", {"works": [("Pillbox 1+3+5", 1, 240)]})]:
            with self.subTest(cause):
                self.assertIn(field, self.faulty(game, cause, buying(**fields)))

    def test_only_the_referee_overrules_and_the_journal_says_so(self):
        game = self.allotted()
        line = buying(attach=[("4-6-7", 12)], overrule="'Corps reserve'")
        self.faulty(game, "Only the referee", line, "--as", "Red")
        self.faulty(game, "no counter", buying(attach=[("Tiger IX", 1)], overrule="Please"))
        self.assertIn("overrule: Corps reserve", game.do(line)["text"])
        game.do(SETTLE)
        self.assertEqual(groups(game)[0]["4-6-7"], 12)
        self.faulty(game, "nothing to buy now", buying(san=1))

    def test_a4_a_debt_is_paid_in_full_with_no_refund(self):
        game = self.allotted(-28)
        self.faulty(game, "so 8 more must go", buying(detach=[("4-6-7", 2)]))
        self.faulty(game, "2 more than the 0", buying(detach=[("4-6-7", 3)], mol=2))
        game.do("asl.set-scenario")
        self.assertEqual(detached(game), {"4-6-7": 3})

    def test_a5_a_third_of_the_whole_force_may_be_exchanged(self):
        game = self.allotted(-28)
        debt = {"detach": [("4-6-7", 3)]}
        self.faulty(game, "100 BPV is 7 more than a third", buying(**debt, exchange=[("4-6-7", 10)]))
        self.faulty(game, "1 more than the 90", buying(**debt, exchange=[("4-6-7", 9)], attach=[("4-6-8", 7)]))
        self.assertIn("90 of 90", game.do(buying(**debt, exchange=[("4-6-7", 9)], san=9))["text"])

    def test_a6_squads_take_leaders_and_weapons_but_no_character_or_last_weapon(self):
        game = self.allotted(-28, "asl.quick-character side=Red name=Brandt unit=Anton\n")
        [brandt] = [piece for piece in part(game)["troops"]["force"] if piece.get("character")]
        self.faulty(game, "never detached", buying(detach=[("4-6-7", 4), (f"{brandt['name']} {brandt['label']}", 1)]))
        game.do(buying(detach=[("4-6-7", 4), ("8-0", 1)]))
        self.assertEqual(detached(game), {"4-6-7": 4, "8-0": 1, "LMG": 1})
        # Twelve squads are due three leaders, three LMG and an MMG.
        game.do(buying(detach=[("4-6-7", 3)], exchange=[("4-6-7", 9)]))
        self.assertEqual(detached(game), {"4-6-7": 12, "7-0": 1, "8-0": 2, "LMG": 1})

    def test_a7_discounts_are_rounded_up_on_each_group_and_entry_turns_are_secret(self):
        self.assert_rulings("asl.group-price", (
            ({"bpv": bpv, "arrival": arrival}, [], {"bpv": price})
            for bpv, arrival, price in [(10, "start", 10), (10, "reinforcement", 7), (30, "reinforcement", 20),
                                        (13, "reserve", 7), (26, "reserve", 13)]))
        self.assert_rulings("asl.entry-turn", [({}, [die], {"turn": die + 1}) for die in (1, 2, 3)])
        game = self.allotted()
        # 40 at two thirds is 27, 10 is 7, and 39 at half is 20.
        entry = game.do(buying(attach=[("4-6-7", 4, "reinforcement"), ("4-6-7", 1, "second-wave"),
                                       ("4-6-8", 3, "reserve")]))
        self.assertIn("54 of 119", entry["text"])
        self.assertEqual(groups(game), [{"4-6-7": 4, "8-0": 1, "LMG": 1}, {"4-6-7": 1}, {"4-6-8": 3}])
        other = game.copy("other")
        game.script(f"{SETTLE} --dice 1,3\nasl.set-scenario")
        other.script(f"{SETTLE} --dice 2,2\nasl.set-scenario")
        self.assertEqual(re.findall(r"enter on turn (\d) along the east edge. Warn their owner on turn (\d)",
                                    sheet(game)), [("2", "1"), ("4", "3")])
        for ask in (lambda each: each.print(each.scenarios()[0], "--as", "Red").read_bytes(),
                    lambda each: each.show("--as", "Red"), lambda each: each.journal("--as", "Red")):
            self.assertTrue(ask(game) == ask(other))

    def test_a9_a_piece_foreign_to_the_brigade_is_rarer_but_no_dearer(self):
        self.assert_rulings("asl.availability", (
            ({"rarity": rarity, "foreign": foreign}, faces(roll, 2), {"available": available})
            for rarity, foreign, roll, available in [(1.2, False, 7, True), (1.2, True, 7, False), (1.2, True, 5, True),
                                                     (1.0, False, 11, False), (1.6, True, 2, True)]))
        game = self.allotted(script="unit.add name=Guns side=Red\nasl.set-piece unit=Guns piece='PaK 40'\n")
        self.assertIn("116 of 119", game.do(buying(attach=[("PaK 40", 1), ("Pz IVH", 1)]))["text"])
        entry = game.do("asl.settle-purchases staff_buys=false --dice 1,1,6,6")
        self.assertEqual([card["facts"]["foreign"] for card in cards(entry, "asl.availability")], [False, True])
        # The tank's 73 BPV come as seven squads, who are due a leader and an LMG.
        self.assertEqual(groups(game), [{"4-6-7": 7, "2-2-8": 1, "8-0": 1, "LMG": 1, "PaK 40": 1}])
        self.assertIn("Headquarters has no Pz IVH for Anton, and sends infantry instead", game.journal("--as", "Red"))

    def test_a10_two_pieces_of_one_calibre_make_a_module(self):
        game = self.allotted(script="".join(
            f"asl.set-piece unit=Anton piece='{piece}' count={count}\n"
            for piece, count in [("PaK 40", 1), ("StuG IIIG", 1), ("81mm", 1), ("PSW 222", 2), ("50mm", 2),
                                 ("2-2-8", 2)]))
        self.faulty(game, "one of 81 mm is left over", buying(guns_for_oba=[("PaK 40", 1), ("81mm", 1)]))
        self.faulty(game, "range over 40 hexes or a calibre over 70", buying(guns_for_oba=[("PSW 222", 2)]))
        self.faulty(game, "not a gun or vehicle", buying(guns_for_oba=[("50mm", 2)]))
        game.do(buying(guns_for_oba=[("PaK 40", 1), ("StuG IIIG", 1), ("50mm", 2)], overrule="Mortars"))
        self.assertEqual(counts(part(game)["purchases"]["batteries"]), {"75mm": 1, "50mm": 1})
        self.assertEqual(detached(game), {"PaK 40": 1, "StuG IIIG": 1, "50mm": 2, "2-2-8": 1})

    def test_b4_a_force_that_enters_has_neither_works_nor_reserves(self):
        game = self.allotted(script="asl.element unit=Able days=5\n")
        self.faulty(game, "starts on the boards can fortify", buying("Able", works=[("Wire", 1)]))
        self.faulty(game, "no lines to keep reserves behind",
                    buying("Able", exchange=[("6-6-6", 1)], attach=[("6-6-6", 1, "reserve")]))

    def test_b5_t3_a12_works_stand_until_a_move_and_count_in_the_enemys_report(self):
        game = self.allotted()
        # 27 becomes 41 at 120 degrees, and 54 at 180.
        self.faulty(game, "cost 64 points", buying(works=[("Pillbox 1+3+5", 1, 180), ("Wire", 2)]))
        game.script("\n".join([buying(works=[("Pillbox 1+3+5", 1, 120), ("Wire", 4)]), "asl.set-scenario",
                               "asl.result defender.works_lost=[0,1] attacker.ground=kept defender.ground=kept",
                               "asl.march", front.NEXT_MORNING]))
        moved = game.copy("moved")
        moved.script("unit.move unit=Anton to=3100,5000\nunit.move unit=Anton to=3000,5000\nasl.march")
        game.do("asl.march")
        for each, works in [(game, 41 + 15), (moved, 0)]:
            each.do("asl.patrol")
            # Some of Anton's squads have hardened.
            squads = counts(part(each)["troops"]["force"])
            self.assertEqual(part(each, "Able")["known_enemy_bpv"],
                             10 * squads["4-6-7"] + 13 * squads.get("4-6-8", 0) + works)
        game.script("asl.contest\nasl.support\nasl.set-scenario")
        self.assertIn("1 × Pillbox 1+3+5, 120°; 3 × Wire. Those from earlier battles", sheet(game, "--as", "Red"))
        self.assertIn("Still in contact: set up on the boards, on the west side", sheet(game, "--as", "Blue"))

    def test_b15_bought_san_over_6_lowers_the_enemys_once_both_have_bought(self):
        game = self.allotted()
        # Anton: 2 + 3 + 3 is 2 over. Able: 2 - 1 + 4, less those 2.
        game.script("\n".join([buying(san=3), buying("Able", exchange=[("6-6-6", 4)], san=4), SETTLE]))
        self.assertEqual((part(game)["san"], part(game, "Able")["san"]), (6, 3))

    def test_b17_victory_counts_the_force_on_the_table_and_the_sheet_shows_it_all(self):
        game = self.allotted(start=contact("hasty-attack", "retreat", "days=1") + ANTON)
        game.script(buying(exchange=[("4-6-7", 4)], attach=[("4-6-8", 2), ("MMG", 1, "reserve")], mol=5,
                           oba=[("105mm battery", 1)], works=[("Trench", 2)]) + "\nasl.set-scenario")
        text = sheet(game, "--as", "Red")
        # 24 squads, leaders worth 4, and 2 attached squads.
        for words in ["at least 42 CVP (75% of 56)", "BPV 266", "4-6-7 × 24", "OBA 105mm × 1", "Reserves set up",
                      "Attached for this scenario", "MOL for 5 squads", "Fortifications. 2 × Trench.",
                      "not in this scenario: 4 × 4-6-7, 1 × 7-0, 1 × LMG."]:
            self.assertIn(words, text)
        self.assertNotRegex(sheet(game, "--as", "Blue"), "OBA|MOL|Trench|4-6-")

    def test_the_sheet_marks_wounds_and_ammo_shortage(self):
        force = [{"name": "4-6-7", "count": 9, "bpv": 10, "cvp": 2},
                 {"name": "9-1", "label": "Voss", "type": "leader", "wounded": True}]
        game = self.allotted(script=f"asl.element unit=Anton short_of_ammunition=true force='{json.dumps(force)}'\n")
        game.do("asl.set-scenario")
        self.assertRegex(sheet(game, "--as", "Red"),
                         r"9-1\* .*Anton suffers Ammo Shortage.*9-1 Voss \(marked \*\) starts under a wound counter")

    def test_the_staff_spends_most_of_any_budget_and_never_too_much(self):
        game = self.allotted()
        for bpv in (-93, 0, 9, 47, 119, 400):
            with self.subTest(bpv):
                game.overrule(f"2 bpv={bpv}")
                copy = game.copy("copy")
                spent = int(re.search(r"(\d+) of", copy.do("asl.purchase unit=Anton")["text"])[1])
                self.assertIn(max(bpv, 0) - spent, range(10))
                self.assertEqual(detached(copy).get("4-6-7", 0), 10 if bpv < 0 else 0)
                self.assertIn(sum(work["bpv"] * work.get("count", 1) for work in part(copy)["purchases"]["works"]),
                              range(61, 64))

    def test_the_referees_prices_are_charged_and_follow_a_nation(self):
        game = self.allotted()
        rockets = {"nation": "German", "name": "Rockets", "calibre": 150, "bpv": 90}
        for cause, field, rows in [("Two German modules", "modules", [rockets] * 2),
                                   ("no nation called", "modules", [{**rockets, "nation": "Ruritanian"}]),
                                   ("at least one row", "availability", []),
                                   ("an overlap", "availability", [{"from": 2, "to": 7}, {"from": 7, "to": 12}])]:
            self.faulty(game, cause, f"asl.prices {field}={shlex.quote(json.dumps(rows))}")
        game.script(f"asl.prices modules={shlex.quote(json.dumps([rockets]))} mol=3\n"
                    "asl.edit-nation nation=German name=Wehrmacht\n"
                    "asl.add-nation nation=Wehrmacht name=Hungarian\nasl.army side=Red nation=Hungarian")
        self.assertIn("96 of 119", game.do(buying(oba=[("Rockets", 1)], mol=2))["text"])

    def test_a_battle_that_is_called_off_takes_no_more_purchases(self):
        game = self.allotted()
        game.do("asl.call-off")
        self.faulty(game, "nothing to buy now", buying(san=1), "--as", "Red")


class ByPost(PurchaseCase):
    def test_a_player_buys_at_the_desk_by_letter_or_through_the_staff(self):
        game = self.allotted(script=PLAYERS)
        sent = self.dispatch(game, "--side", "Red")[0]["stem"]
        page = pathlib.Path(sent + ".html").read_text(encoding="utf-8")
        [form, *_] = json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', page)[1])["forms"]
        self.assertEqual(form["title"],
                         "Purchases for Anton: 119 BPV to spend, up to 93 to exchange, 63 fortification points")
        self.assertIn("HMG · 15 BPV", [option["label"] for option in form["fields"][1]["fields"][0]["options"]])
        self.assertNotIn("6-6-6", json.dumps(form))

        desk = self.desks(game)[1]
        self.faulty(desk, "1 more than the 119", buying(attach=[("4-6-7", 12)]))
        desk.do(buying(attach=[("4-6-7", 2, "reserve")], works=[("Pillbox 1+3+5", 1, 180)]))
        late = game.copy("late")
        self.take(game, desk.run("send").stdout)
        self.assertEqual(part(game)["purchases"], part(desk)["purchases"])

        typed = "Orders for Anton (purchase)\nworks:\nattach:\n- name: hmg\n  count: {}\n  group: reinforcement"
        self.not_taken(game, "more than the 119", self.letter(desk, typed.format(12), revision=2))
        self.take(game, self.letter(desk, typed.format(11), revision=2))
        self.assertEqual(groups(game), [{"HMG": 11, "2-2-8": 11}])

        late.do("player.late player=Rolf")
        self.assertTrue(groups(late))

    def test_what_one_side_buys_is_kept_from_the_other(self):
        game = self.allotted(script=PLAYERS)
        other = game.copy("other")
        other.do(buying(attach=[("Panther", 1)], san=1) + " --as Red")
        self.faulty(game, "no unit called", buying(san=1), "--as", "Blue")
        first, second = (self.dispatch(each, "--side", "Blue")[0]["stem"] for each in (game, other))
        for suffix in (".html", ".pdf"):
            self.assertTrue(pathlib.Path(first + suffix).read_bytes() == pathlib.Path(second + suffix).read_bytes())


class CombinedForces(PurchaseCase):
    """Able and Baker meet Anton at once. Charlie is behind Able, and Dog is far away."""

    START = first_day(element("Able", "Blue", "1000,5000", "posture=prepared-attack", "days=1"),
                      element("Baker", "Blue", "5000,5000", "posture=prepared-attack", "days=2"),
                      element("Charlie", "Blue", "100,7500", "posture=hasty-defence"),
                      element("Dog", "Blue", "9000,9900", "posture=hasty-defence"),
                      element("Anton", "Red", "3000,5000", "posture=prepared-defence")) + "asl.march\n"

    def test_those_near_or_in_contact_with_the_same_enemy_may_join(self):
        game = self.new("asl", self.START)
        self.assertEqual(re.findall(r"let (\w+) fight as one", game.run("pending").stdout), ["Baker", "Charlie"])
        self.faulty(game, "has not met the same enemy", "asl.join unit=Dog")
        self.faulty(game, "in this battle already", "asl.join unit=Able")
        game.do("asl.patrol")
        self.faulty(game, "before the patrols", "asl.join unit=Baker")

    def test_they_fight_one_scenario_with_one_budget(self):
        game = self.new("asl", self.START + "asl.join unit=Baker")
        contest(game)
        game.script("asl.support --dice 1,1,1,2,2,1,1,1,2,2\nasl.set-scenario\nasl.hand-out")
        able = part(game, "Able")
        # Fifteen points a day each, doubled by the posture.
        self.assertEqual((able["attachment"]["exchange_limit"], able["works"]), (220, 30 + 60))
        self.assertEqual(part(game)["known_enemy_bpv"], 660)
        self.assertEqual(game.sql("SELECT count(*) FROM entity WHERE kind = 'asl.battle'"), [(1,)])
        self.assertRegex(sheet(game, "--as", "Blue"), r"Able \+ Baker .* Able. 330 BPV.* Baker. 330 BPV")
        self.assertIn("Baker goes into battle", " ".join(game.journal("--as", "Blue")))

    def test_the_whole_force_resumes_a_retreat(self):
        game = self.new("asl", first_day(element("Able", "Blue", "5000,5000", "posture=retreat objective=3000,5000"),
                                         element("Baker", "Blue", "4000,4000", "posture=retreat objective=2000,4000"),
                                         element("Anton", "Red", "7500,5000", "posture=hasty-defence")))
        game.script("asl.march\nasl.join unit=Baker\nasl.stand-off battle=none\nasl.march")
        self.assertEqual(game.positions(), {"Able": [3000, 5000], "Baker": [2000, 4000], "Anton": [7500, 5000]})

    def test_an_element_that_awaits_yesterdays_result_cannot_join(self):
        game = self.new("asl", contact("hasty-attack", "hasty-defence") + to_the_table() + "asl.march\n"
                        + element("Baker", "Blue", "1000,7500", "posture=hasty-attack")
                        + element("Berta", "Red", "1000,9900", "posture=hasty-defence")
                        + front.NEXT_MORNING + "asl.march")
        self.assertIn("Baker is attacking Berta", game.run("pending").stdout)
        self.assertNotIn("let Able fight", game.run("pending").stdout)
        self.faulty(game, "Able is in a battle that has no result yet", "asl.join unit=Able")

    def test_each_player_gets_the_sheet_but_only_the_first_buys(self):
        game = self.new("asl", self.START + "asl.join unit=Baker\n" + "".join(
            f"player.add name=P{unit} side=Blue formations={unit}\n" for unit in ("Able", "Baker", "Dog")))
        game.script("asl.patrol\nasl.contest\nasl.support")
        self.assertEqual([name for name in ("PAble", "PBaker", "PDog")
                          if "Purchases for" in game.run("pending", "--as", name).stdout], ["PAble"])
        game.script("asl.set-scenario\nasl.hand-out")
        self.assertIn("Able + Baker", sheet(game, "--as", "PBaker"))
        self.assertEqual(game.scenarios("--as", "PDog"), [])
        game.run("dispatch", self.folder / "post")

    def test_each_element_brings_its_works_and_keeps_them(self):
        game = self.new("asl", contact("hasty-attack", "prepared-defence", "days=1")
                        + to_the_table(("hasty", "prepared"), buying(works=[("Wire", 2)])) + result()
                        + element("Berta", "Red", "3500,5000", "posture=prepared-defence", "days=1")
                        + "asl.withdraw unit=Able reserves=true\nasl.march\n"
                        + element("Baker", "Blue", "6400,5000", "posture=hasty-attack")
                        + front.NEXT_MORNING + "asl.march\nasl.join unit=Anton\n"
                        + to_the_table(("hasty", "prepared"), buying("Berta", works=[("Trench", 1)])))
        self.assertEqual(counts(part(game, "Berta")["purchases"]["works"]), {"Wire": 2, "Trench": 1})
        game.script(result(defender={"works_lost": [1, 0]}, rolls=None))
        names = {unit["id"]: unit["name"] for unit in game.show()["units"]}
        self.assertEqual({names[held["unit"]]: counts(held["works"]) for held in stored(game, "asl.position")},
                         {"Anton": {"Wire": 1}, "Berta": {"Trench": 1}})


class Terms(PurchaseCase):
    def test_b13_dummies_go_by_squad_equivalents_rounded_down(self):
        self.assert_rulings("asl.deployment", [
            ({"surprised": "attacker", "degree": "surprise", "attacker_squads": 25, "defender_squads": 29.5}, [],
             {"defender_dummies": 14})])

    def test_b14_a_greater_surprise_never_gives_less(self):
        self.assert_rulings("asl.deployment", [
            ({"surprised": "attacker", "degree": "total", "attacker_squads": 25, "defender_squads": 6}, [],
             {"hidden_squads": 3})])

    def test_b11_b12_frontages_and_shallow_boards(self):
        for posture, boards, setup in [("prepared-attack", 2, "at least 15 hexrows from the east edge and 6"),
                                       ("recon-in-force", 4, "at least 15 hexrows from the east edge and 6"),
                                       ("hasty-attack", 2, "Set up at least 6 hexrows from the west edge.")]:
            with self.subTest(posture):
                game = self.new("asl", contact(posture, "hasty-defence") + "asl.patrol\nasl.contest\nasl.support\n"
                                "asl.set-scenario")
                text = sheet(game, "--as", "Red")
                self.assertIn(f"{boards} boards, long edges joined", text)
                self.assertIn(setup, text)
