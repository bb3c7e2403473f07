"""Building ASL units. Figures are worked by hand from the rulings and from data/tables."""

import json

import front
from forces import force, stored, troops
from harness import Case, cards, pdf_text, run_json

SIDES = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue
unit.add name=Anton side=Red
asl.element unit=Anton force=
asl.set-piece unit=Anton piece=4-6-7 count=28
"""

TANKS = SIDES + """
unit.add name=Panzer side=Red
asl.element unit=Panzer force=
asl.set-piece unit=Panzer piece=Tiger count=10
"""

# The source's own seven: 9-2, 9-1, two 8-1, two 8-0 and 7-0.
SEVEN_LEADERS = "--dice 3,4,1,2,5,5,2,3,2,2,4,4,3,3"


def strength(game, name):
    return next((unit["strength"], unit["full_strength"]) for unit in stored(game, "unit") if unit["name"] == name)


def table(game, kind, nation):
    return [row for row in stored(game, kind)[0]["rows"] if row["nation"] == nation]


def lend(words, **counts):
    counters = [{"counter": name, "count": count} for name, count in counts.items()]
    return f"asl.cross-attach {words} counters='{json.dumps(counters)}'\n"


class Building(Case):
    def test_o1_four_separate_rolls_and_twenty_years_for_a_regiment(self):
        self.assert_rulings("asl.commander", [
            ({}, [1, 1, 6, 6, 3, 4, 2, 3],
             {"tactics": 8, "strategy": 18, "leadership": 13, "aggressiveness": 11, "years": 12}),
            ({"senior": True}, [1] * 8, {"years": 20})])

        # 15 + 14 and 12 years is 41, a 9-2; with 20 years it is 49, a 10-3.
        game = self.new("asl", SIDES + "unit.add name=Regiment side=Red size=regiment")
        for subject, counter in (("unit=Anton", "9-2"), ("unit=Regiment", "10-3"), ("side=Red", "10-3")):
            self.assertIn(f"counter is {counter}",
                          game.do(f"asl.roll-commander {subject} --dice 4,5,1,1,4,4,6,5")["text"])
        for commander in (troops(game, "Anton"), stored(game, "asl.army")[1]):
            self.assertEqual([commander[trait] for trait in ("tactics", "strategy", "leadership", "aggressiveness")],
                             [15, 8, 14, 17])
        self.refused(game, "either a side or an element", "do", "asl.roll-commander")

    def test_p18_characters_displace_the_best_leaders(self):
        game = self.new("asl", SIDES + f"asl.roll-leaders unit=Anton {SEVEN_LEADERS}")
        self.assertEqual(force(game, "Anton", type="leader"), {"9-2": 1, "9-1": 1, "8-1": 2, "8-0": 2, "7-0": 1})

        game.script("".join(f"asl.quick-character side=Red unit=Anton name={name}\n" for name in "ABC")
                    + f"asl.roll-leaders unit=Anton {SEVEN_LEADERS}")
        self.assertEqual(force(game, "Anton", type="leader"), {"8-1": 1, "8-0": 2, "7-0": 1})

        # Eight squads have two slots, and all three characters still serve.
        game.script("asl.set-piece unit=Anton piece=4-6-7 count=8\nasl.roll-leaders unit=Anton")
        self.assertEqual(force(game, "Anton", type="leader"), {})

    def test_p17_each_nation_has_its_own_ladder(self):
        game = self.new("asl", SIDES + """
            asl.add-nation nation=German name=Österreich
            asl.add-counter nation=österreich type=leader name=8+1 rung=1
            asl.remove-counter nation=ÖSTERREICH counter=6+1
            asl.edit-counter nation=Österreich counter=8-0 name=9-0 rung=2
            asl.army side=Red nation=öSTERREICH
            asl.set-piece unit=Anton piece=4-6-7 count=8
            asl.roll-leaders unit=Anton --dice 6,6,5,5""")
        ladder = [row["piece"]["name"] for row in table(game, "asl.pieces", "Österreich")
                  if row["piece"]["type"] == "leader"]
        self.assertEqual(ladder, ["8+1", "9-0", "7-0", "8-1", "9-1", "9-2", "10-2", "10-3"])
        self.assertEqual(force(game, "Anton", type="leader"), {"8+1": 1, "9-0": 1})

        # 8 + 8 + 12 is 28, a modifier of 0, whose first rung is now the 9-0.
        self.assertIn("counter is 9-0", game.do("asl.roll-commander unit=Anton --dice 1,1,1,1,1,1,1,1")["text"])

    def test_a3_leaders_and_allotted_weapons_are_free_but_attachments_count(self):
        game = self.new("asl", SIDES + "asl.roll-leaders unit=Anton\nasl.element unit=Anton elr=5")
        game.do("asl.equip unit=Anton")
        self.assertEqual(force(game, "Anton", type="weapon"), {"LMG": 7, "MMG": 3, "HMG": 2, "PSK": 3, "50mm": 2})
        self.assertEqual(strength(game, "Anton"), (280, 280))
        self.assertEqual(troops(game, "Anton")["elr"], 3)

        game.script(lend("to=Anton", Tiger=2) + "campaign.edit date=1942-06-01\nasl.equip unit=Anton")
        self.assertEqual(strength(game, "Anton")[0], 280 + 2 * 87)
        self.assertNotIn("PSK", force(game, "Anton"))
        self.assertEqual(troops(game, "Anton")["elr"], 4)

    def test_four_german_squads_earn_a_leader_and_one_lmg_in_1944(self):
        due = run_json("rule", "asl.entitlement", "nation=German", "year=1944", "squads=4")["result"]
        self.assertEqual(due["leaders"], 1)
        self.assertEqual([(line["name"], line["count"]) for line in due["weapons"]], [("LMG", 1)])

    def test_cvp(self):
        def tank(armour, armed=True, crew="crew"):
            return {"type": "vehicle", "best_armour": armour, "armed": armed, "crew": crew}

        self.assert_rulings("asl.cvp", [(fields, [], {"cvp": cvp}) for fields, cvp in (
            ({"type": "squad"}, 2), ({"type": "crew"}, 2), ({"type": "half-squad"}, 1), ({"type": "gun"}, 2),
            ({"type": "weapon"}, 0), ({"type": "leader", "modifier": 1}, 1), ({"type": "leader", "modifier": -2}, 3),
            (tank(5), 5), (tank(6), 6), (tank(18), 8), (tank(1, crew="half-squad"), 4), (tank(0, False, "none"), 1))])


class Loans(Case):
    def test_a_task_force_goes_and_its_survivors_come_home(self):
        game = self.new("asl", TANKS + "asl.quick-character side=Red unit=Panzer name=Kurt\n"
                        + lend("from=Panzer to=Anton characters=Kurt", Tiger=4))
        self.assertEqual((force(game, "Panzer"), force(game, "Anton", origin="lent")), ({"Tiger": 6}, {"Tiger": 4}))
        self.assertEqual(strength(game, "Panzer"), (6 * 87, 6 * 87))
        anton, panzer = (element["unit"] for element in stored(game, "asl.element")[1:])
        self.assertEqual(stored(game, "asl.character")[0]["unit"], anton)

        lines = [{**line, "count": 3} if line["name"] == "Tiger" else line for line in troops(game, "Anton")["force"]]
        game.script(f"asl.element unit=Anton force='{json.dumps(lines)}'")
        ended = game.copy("ended")
        game.do("asl.take-back from=Panzer to=Anton")
        self.assertEqual((force(game, "Panzer", origin="own"), force(game, "Anton")), ({"Tiger": 9}, {"4-6-7": 28}))
        self.assertEqual(strength(game, "Panzer"), (9 * 87, 10 * 87))

        # The refit makes good the one that was lost.
        ended.do("asl.end-operation")
        self.assertEqual((force(ended, "Panzer"), force(ended, "Anton", type="vehicle")), ({"Tiger": 10}, {}))
        for each in (game, ended):
            self.assertEqual(stored(each, "asl.character")[0]["unit"], panzer)
            each.run("check")

    def test_each_lender_gets_its_own_back_and_a_force_away_takes_losses(self):
        game = self.new("asl", TANKS + lend("from=Panzer to=Anton", Tiger=2) + lend("to=Anton", Tiger=3)
                        + lend("from=Panzer", Tiger=4) + "asl.take-back to=Anton")
        self.assertEqual(force(game, "Anton", origin="lent"), {"Tiger": 2})
        game.do("asl.take-back from=Panzer losses_percent=30")
        self.assertEqual(force(game, "Panzer"), {"Tiger": 4 + 3})

    def test_refusals(self):
        game = self.new("asl", TANKS + "asl.quick-character side=Red unit=Anton name=Kurt")
        for line, cause in ((lend("from=Panzer to=Anton", Tiger=11), "has 10 × Tiger of its own"),
                            (lend("from=Panzer to=Able", Tiger=1), "different sides"),
                            (lend("from=Panzer to=Panzer", Tiger=1), "two different"),
                            (lend("to=Able", Tiger=1), "no counter called “Tiger”"),
                            (lend("to=Able"), "at least one"),
                            (lend("from=Panzer to=Anton characters=Kurt", Tiger=1), "Kurt is not with Panzer"),
                            ("asl.take-back to=Anton", "Nothing is on loan")):
            self.refused(game, cause, "script", stdin=line)


class Tables(Case):
    def test_the_starter_squads_are_the_rulings(self):
        known = {"German": {"4-6-8": (13, 5), "4-6-7": (10, 4), "4-4-7": (7, 3), "4-3-6": (5, 2)},
                 "Russian": {"4-5-8": (11, 5), "6-2-8": (12, 5), "4-4-7": (7, 3), "5-2-7": (7, 3), "4-2-6": (4, 1)},
                 "American": {"6-6-6": (11, 4), "5-4-6": (7, 3), "5-3-6": (6, 2)},
                 "British": {"4-3-6": (5, 2)}}
        game = self.new("asl")
        for nation, squads in known.items():
            rows = {row["piece"]["name"]: row for row in table(game, "asl.pieces", nation)}
            verified = {name: (row["piece"]["bpv"], rows[row["half"]]["piece"]["bpv"]) for name, row in rows.items()
                        if row["piece"]["type"] == "squad" and not row["unverified"]}
            self.assertEqual(verified, squads)
            self.assertTrue(all(row["unverified"] for row in rows.values()
                                if row["piece"]["type"] in ("gun", "vehicle")))

    def test_a_correction_reaches_the_force_lists(self):
        game = self.new("asl", TANKS + lend("from=Panzer to=Anton", Tiger=4))
        entry = game.do("asl.edit-counter nation=German counter=Tiger name=Königstiger bpv=100 best_armour=26")
        self.assertEqual(cards(entry, "asl.cvp")[0]["result"]["cvp"], 1 + 1 + 6 + 2)
        game.script("asl.edit-nation nation=German name=Wehrmacht\nasl.take-back from=Panzer to=Anton\n"
                    "asl.edit-counter nation=Wehrmacht counter=LMG name=MG42\nasl.equip unit=Anton")
        self.assertEqual((force(game, "Panzer", cvp=10), strength(game, "Panzer")), ({"Königstiger": 10}, (1000, 1000)))
        self.assertEqual(force(game, "Anton")["MG42"], 7)
        game.run("check")

    def test_a_table_cannot_be_broken(self):
        game = self.new("asl", SIDES)
        twice = json.dumps([{"weapon": "LMG", "to_year": 1942}, {"weapon": "lmg", "from_year": 1942}])
        for line, cause in (("asl.remove-nation nation=german", "The side Red is German"),
                            ("asl.add-nation nation=German name=BRITISH", "already a nation called “British”"),
                            (f"asl.edit-nation nation=German allotments='{twice}'", "cover the year 1942"),
                            ("asl.add-counter nation=German counter=Tiger name=panther", "already has a counter"),
                            ("asl.add-counter nation=German name=5-4-8", "needs a half-squad"),
                            ("asl.edit-counter nation=German counter=4-6-8 better=4-4-7", "in a circle"),
                            ("asl.remove-counter nation=German counter=4-6-7", "Anton has 4-6-7"),
                            ("asl.remove-counter nation=German counter=2-4-7", "needs its half-squad"),
                            ("asl.remove-counter nation=German counter=2-2-8", "one crew"),
                            ("""asl.edit-leader-grades rows='[{"from": 2, "to": 6}, {"from": 8, "to": 12}]'""", "gap")):
            self.refused(game, cause, "script", stdin=line)


class Strength(Case):
    def test_the_sheet_shows_a_battle_to_its_own_side_only(self):
        game = self.new("asl", front.contact("hasty-attack", "hasty-defence"))
        front.contest(game)
        game.script("asl.support\nasl.set-scenario title=Crossroads")
        self.refused(game, "no result yet", "script", stdin=lend("to=Able", M4=1))
        game.do("asl.roll-off")
        game.overrule("asl.clash winner=attacker defender_loss=140")
        sheet, = (each for each in game.json("sheets", "--as", "Red") if each["kind"] == "strength")
        text = pdf_text(game.print(sheet["name"], "--as", "Red"))
        left = strength(game, "Anton")[0]
        self.assertLess(left, 280)
        for part in ("Full strength, 280 BPV", "+28 squads 280", f"{left} of 280", "1 Crossroads −"):
            self.assertIn(part, text)
        self.assertNotIn("6-6-6", text)
