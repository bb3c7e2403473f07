"""Three characters through two operations. Every figure was worked out beforehand from the source and its rulings."""

import json
import shlex

from battlefield import dice, losses, result, stored
from careers import career, character
from harness import Case, faces, write_png


def quoted(value):
    return shlex.quote(json.dumps(value))


def element(name, side, at, counters, particulars=""):
    return (f"unit.add name={name} side={side} at={at}\nasl.element unit={name} force= elr=3 tactics=13 {particulars}\n"
            + "".join(f"asl.set-piece unit={name} piece={piece} count={count}\n" for piece, count in counters.items()))


def build(months, ht, *skills):
    lines = [{"name": name, "points": points, "purpose": purpose} for purpose, name, points in skills]
    return f"peace_months={months} st=10 dx=12 iq=12 ht={ht} skills={quoted(lines)}"


def rolls(*totals):
    """A roll of 3d6 for each total."""
    return dice(*map(faces, totals))


def support(attacker, defender):
    return f"asl.support {dice(faces(attacker, 5, 10), faces(defender, 5, 10))}"


def two(total):
    return faces(total, 2)


# At IQ 12 the templates put 1 point in Tactics and a half in Leadership and Stealth.
# 9 points give Tactics 14 and 4.5 Leadership 13. With five years that rates 32: an 8-1.
CAPTAIN = build(60, 12, ("academic", "History", 21), ("specialty", "Tactics", 8), ("school", "Leadership", 4))
# 8.5 points give Stealth 14 and 2 Leadership 12. With Tactics 10 that rates 22: a 7-0.
LIEUTENANT = build(0, 10, ("academic", "History", 21), ("specialty", "Stealth", 8), ("free", "Leadership", 1.5))
# 8.5 points give Leadership 15 and 5 Tactics 12. With four years that rates 31: an 8-1.
SERGEANT = build(48, 10, ("academic", "History", 10), ("specialty", "Leadership", 8), ("school", "Tactics", 4))

# 280 BPV. 66 CVP: 56 in squads, 5 in these leaders and 5 in the characters.
GRENADIERS = {"4-6-7": 28, "8-1": 1, "8-0": 2, "7-0": 1, "LMG": 7, "MMG": 3, "HMG": 2}
# 350 BPV. 108 CVP: 100 in squads and 8 in leaders.
RIFLES = {"4-4-7": 50, "9-1": 1, "8-1": 1, "8-0": 2, "7-0": 2, "LMG": 7, "MMG": 3}

MUSTER = f"""
asl.settings range_modifiers=false getting_lost=false
side.add name=Grey
asl.army side=Grey nation=german role=defender strategy=13 works_percent=150
side.add name=Red
asl.army side=Red nation=russian role=attacker strategy=13 home=true
{element("Grenadiers", "Grey", "8000,5000", GRENADIERS, "days=1")}
{element("Rifles", "Red", "6000,5000", RIFLES)}
asl.character side=Grey unit=Grenadiers name=Adler grade=o3 {CAPTAIN}
asl.character side=Grey unit=Grenadiers name=Brandt grade=o1 {LIEUTENANT}
asl.character side=Grey unit=Grenadiers name=Conrad grade=e7 {SERGEANT}
"""

WEATHER = "asl.roll-weather --dice 3,4"
SET_PIECE = """asl.order unit=Rifles posture=prepared-attack
asl.order unit=Grenadiers posture=prepared-defence
asl.march"""
TO_THE_TABLE = "asl.set-scenario\nasl.hand-out"


class TwoOperations(Case):
    def play(self, script):
        """Runs a stretch of the campaign, and keeps its rulings for `ruled`."""
        self.game.script(script)
        journal = self.game.json("journal")
        self.entries, self.read = journal[self.read:], len(journal)

    def ruled(self, ruling, *fields):
        found = [tuple(card["result"][field] for field in fields)
                 for entry in self.entries for card in entry["rulings"] if card["ruling"] == ruling]
        return [each[0] for each in found] if len(fields) == 1 else found

    def assert_said(self, text):
        self.assertIn(text, "\n".join(entry["text"] for entry in self.entries))

    def assert_element(self, index, elr, counters):
        troops = stored(self.game, "asl.element")[index]["troops"]
        found = {}
        for piece in troops["force"]:
            name = piece["name"] if piece["origin"] == "own" else f"{piece['name']} {piece['origin']}"
            found[name] = found.get(name, 0) + piece["count"]
        self.assertEqual((troops["elr"], found), (elr, counters))

    def assert_grenadiers(self, elr, counters):
        self.assert_element(0, elr, counters)

    def assert_rifles(self, elr, counters):
        self.assert_element(1, elr, counters)

    def assert_careers(self, **expected):
        """Standing, hit points lost, Distinction and character points."""
        found = {name: career(self.game, name) for name in expected}
        self.assertEqual({name: (each["standing"], each["injury"], each["distinction"], each["character_points"])
                          for name, each in found.items()}, expected)

    def assert_counters(self, **expected):
        """Of the characters in the latest battle."""
        part = [part for part in stored(self.game, "asl.part") if part["name"] == "Grenadiers"][-1]
        pieces = part["contingents"][0]["force"]
        self.assertEqual({piece["label"]: piece["name"] for piece in pieces if piece["character"]}, expected)

    def test_two_operations(self):
        self.game, self.read = self.new("asl"), 0
        self.first_battle()
        self.first_result()
        self.first_night()
        self.second_battle()
        self.second_result()
        self.second_night()
        self.refit()
        self.second_operation()
        self.last_result()
        self.game.run("check")

    def first_battle(self):
        bought = [{"name": "4-6-7", "count": 4}, {"name": "HMG"},
                  {"name": "4-4-7", "count": 3, "group": "reinforcement"}, {"name": "4-6-8", "group": "reserve"}]
        self.play(f"""{MUSTER}
            {WEATHER}
            asl.gather-intelligence side=Grey recon=roll scouts=Brandt {rolls(14, 12, 6)}
            asl.gather-intelligence side=Red {rolls(5)}
            {SET_PIECE}
            asl.patrol defender=roll defender_scouts=Conrad {rolls(10, 12)}
            asl.contest {rolls(10, 11)}
            {support(17, 35)}
            asl.purchase unit=Grenadiers attach={quoted(bought)} san=2
            asl.purchase unit=Rifles attach={quoted([{"name": "4-4-7", "count": 4}])}
            asl.settle-purchases --dice 2
            {TO_THE_TABLE}
            asl.heroic character=Adler action=rally {dice(two(8), faces(13))}
            asl.heroic character=Brandt action=fire {dice(two(8))}
            asl.heroic character=Conrad action=close-combat {dice(two(4), faces(17))}""")
        self.assert_counters(Adler="8-1", Brandt="7-0", Conrad="8-1")
        self.assertEqual(self.ruled("asl.recon", "outcome"), ["success", "success"])
        # A 6 is critical at Strategy 13 + 3, and a 5 at 13 + 2.
        self.assertEqual(self.ruled("asl.intelligence", "accuracy", "margin"), [("exact", 10), ("exact", 10)])
        # 13 + 10/2 + 1 for no patrol - 1 for the posture + 1 at home. 14 + 10/2 + 2 for the patrol + 3 for the posture.
        self.assertEqual(self.ruled("asl.tactics-skill", "skill"), [19, 24])
        # Margins of 9 and 13 partly surprise the attacker. The defender has 28/3 dummies.
        self.assertEqual(self.ruled("asl.deployment", "first", "defender_dummies", "hidden_squads"),
                         [("attacker", 9, 1)])
        # 280 x (17 + 20 - 27)% and 350/3. 350 x (35 + 20 - 27)% and 280/3.
        self.assertEqual(self.ruled("asl.attachment", "bpv", "exchange_limit"), [(28, 116), (98, 93)])
        # 28/2 x 1 day x 1.5 x 3.
        self.assertEqual(self.ruled("asl.fortifications", "bpv"), [0, 63])
        # 40 + 15 + 21 x 2/3 + 13/2 rounded up + 20.
        self.assert_said("96 of 98 BPV")
        self.assertEqual(self.ruled("asl.entry-turn", "turn"), [3])
        # The defender's 2 + 3 + 2 bought is one over, which comes off the attacker's 2 + 2.
        self.assertCountEqual(self.ruled("asl.san", "san", "excess"), [(6, 1), (3, 0)])
        self.assertEqual(self.ruled("asl.heroic-action", "outcome"), ["success", "pinned", "failure"])

    def first_result(self):
        # 37 of 108 + 8 CVP are lost, so 79 are left where 78 hold the field.
        rifles = {"losses": losses(lost={"4-4-7": 18, "8-0": 1}, captured={"LMG": 2})}
        # 27 of 66 + 19 CVP are lost, so 58 are left where 57 hold the field.
        grenadiers = {"losses": losses(lost={"4-6-7": 12, "7-0": 1, "LMG": 3}, wounded={"8-1": 1}, disputed={"MMG": 1}),
                      "characters": [{"character": "Brandt", "fate": "wounded"},
                                     {"character": "Conrad", "fate": "eliminated"}],
                      "heroes": 1, "created": ["8-0"]}
        disputed, aid_post = [4], [3]
        brandt = faces(13) + two(9) + [2]
        conrad = faces(10) + faces(21, 4) + faces(12) + faces(11)
        thrown = (disputed, two(11), two(2), aid_post, two(4), two(7), brandt, conrad)
        self.play(result(rifles, grenadiers, rolls=thrown)
                  + "asl.evacuate character=Brandt course=evacuate\nasl.replace character=Conrad name=Dorn\n"
                  + f"asl.character character=Dorn name=Dorn {SERGEANT}")
        self.assertEqual(self.ruled("asl.victory", "victory"), [False, True])
        self.assertEqual(self.ruled("asl.recovery", "held_field"), [True, True])
        # 18 x 4/54 puts one loss on the attachment, and half of the other 17 return. An ELR roll of 11 lowers it.
        # 2 + 6 + 3 for 27/85 is 11% of 41.5 squads: 4 harden.
        self.assert_rifles(2, {"4-4-7": 37, "4-5-8": 4, "2-3-7": 1, "9-1": 1, "8-1": 1, "8-0": 1, "7-0": 2,
                               "LMG": 5, "MMG": 3, "MMG captured": 1})
        # 12 x 4/32 is a tie, so two fall on the attachment, and 5 of the other 10 return. 2 of 3 LMGs are repaired.
        # ELR 4 - 1 for victory raises it. 7 + 6 + 3 for 37/116 is 16% of 23 squads: 3 harden, and one for the hero.
        self.assert_grenadiers(4, {"4-6-7": 19, "4-6-8": 4, "8-1": 1, "8-0": 2, "8-0 created": 1,
                                   "LMG": 6, "LMG captured": 2, "MMG": 2, "HMG": 2})
        # A leg takes only 5 of 9 at HT 10, and first aid gives 1 back. 21 in the body is one death roll, missed by 1.
        self.assertEqual(self.ruled("gurps.wound", "loss", "crippled", "death_rolls"), [(5, True, 0), (21, False, 1)])
        # Adler has his heroic action, survival and a commander's three. Brandt has 2 for scouting, and Conrad 1.
        self.assert_careers(Adler=("serving", 0, 5, 1), Brandt=("evacuated", 4, 3, 1), Conrad=("dead", 21, 1, 0),
                            Dorn=("on-his-way", 0, 0, 0))

    def first_night(self):
        self.play("asl.march")
        # 2.8 squads, 0.7 LMG and 0.3 MMG. Dorn is the night's one leader.
        self.assert_grenadiers(4, {"4-6-7": 19, "4-6-8": 4, "4-4-7": 2, "8-1": 1, "8-0": 2, "8-0 created": 1,
                                   "LMG": 6, "LMG captured": 2, "MMG": 2, "HMG": 2})
        # 5 squads. 46.5 squads rate only the five leaders that are there.
        self.assert_rifles(2, {"4-4-7": 37, "4-5-8": 4, "2-3-7": 1, "4-2-6": 5, "9-1": 1, "8-1": 1, "8-0": 1, "7-0": 2,
                               "LMG": 5, "MMG": 3, "MMG captured": 1})
        self.assert_careers(Brandt=("evacuated", 4, 3, 1), Dorn=("serving", 0, 0, 0))

    def second_battle(self):
        rally = f"asl.heroic character=Adler action=rally {dice(two(5), faces(9))}\n"
        self.play(f"""{WEATHER}
            asl.update-intelligence
            {SET_PIECE}
            asl.patrol defender=not-tried
            asl.contest {rolls(5, 14)}
            {support(27, 5)}
            asl.purchase unit=Grenadiers detach={quoted([{"name": "4-4-7"}])} \\
                exchange={quoted([{"name": "4-6-7", "count": 3}])} san=3
            asl.settle-purchases staff_buys=false
            {TO_THE_TABLE}
            {3 * rally}""")
        self.assert_counters(Adler="8-1", Dorn="8-1")
        # Margins of 19 - 5 and 23 - 14 differ by 5, which is only partial surprise between forces still in contact.
        self.assertEqual(self.ruled("asl.tactics-skill", "skill"), [19, 23])
        self.assertEqual(self.ruled("asl.deployment", "first", "attacker_dummies", "infiltrating_squads"),
                         [("defender", 3, 3)])
        # 190 + 52 + 14 = 256 BPV, x (27 + 20 - 27)%. 259 + 44 + 3 + 20 = 326 BPV, x (5 + 20 - 27)%.
        self.assertEqual(self.ruled("asl.attachment", "bpv", "exchange_limit"), [(51, 108), (-6, 85)])
        # 46.5/2 x 1 day x 2, and 25/2 x 1 day x 1.5 x 3.
        self.assertEqual(self.ruled("asl.fortifications", "bpv"), [46, 56])
        # The defender's 2 + 3 + 1 for having fought + 3 bought is three over, which comes off 2 + 2 + 1.
        self.assertCountEqual(self.ruled("asl.san", "san", "excess"), [(6, 3), (2, 0)])

    def second_result(self):
        # 20 of 100 CVP.
        rifles = {"losses": losses(lost={"4-4-7": 10})}
        # Four squads are away, with an 8-0 and an LMG. 28 of the other 50 CVP are lost.
        grenadiers = {"losses": [{"counter": "4-6-7", "lost": 11, "captured": 2}, *losses(lost={"8-1": 1, "HMG": 1})],
                      "characters": [{"character": "Adler", "fate": "wounded"}]}
        adler = faces(9) + two(7) + [4]
        self.play(result(rifles, grenadiers, "attacker", rolls=(two(3), two(9), two(9), two(6), adler))
                  + "asl.evacuate character=Adler course=fight-on\n"
                  + "asl.award character=Adler distinction=6 medal='Iron Cross' reason='The rearguard'")
        self.assertEqual(self.ruled("asl.victory", "victory"), [True, False])
        self.assertEqual(self.ruled("asl.recovery", "held_field"), [True, False])
        # 5 return. ELR 3 - 1 for victory + 1 for a second day raises it.
        # 9 + 6 + 5 for 28/50 is 20%: of 41.5 squads, the 5 conscripts and 3 more; of five leaders, a 7-0.
        self.assert_rifles(3, {"4-4-7": 34, "4-5-8": 7, "2-3-7": 1, "9-1": 1, "8-1": 1, "8-0": 2, "7-0": 1,
                               "LMG": 5, "MMG": 3, "MMG captured": 1})
        # 5 of 22 half-squads return, and a quarter of an HMG rounds up. ELR 9 + 1 for losses + 1 for the day lowers it.
        # 6 + 6 + 2 is 14% of 14.5 squads: the two replacements harden. 156 BPV is over half of 280, so it stays.
        self.assert_grenadiers(3, {"4-6-7": 10, "4-6-8": 4, "2-4-7": 1, "8-0": 2, "8-0 created": 1,
                                   "LMG": 6, "LMG captured": 2, "MMG": 2, "HMG": 2})
        # 7 in the body, less 3 by first aid. 5 + 3 heroic actions + survival + the award bring his review.
        self.assert_careers(Adler=("serving", 4, 15, 2), Dorn=("serving", 0, 1, 1))
        self.assertEqual(self.game.json("pending")[0]["command"], "asl.promote")

    def second_night(self):
        self.play(f"asl.promote character=Adler\nasl.march {rolls(11)}")
        self.assertEqual(character(self.game, "Adler")["build"]["grade"], "o4")
        # 2.8 + 0.8 squads, 0.7 + 0.7 LMG and 0.3 + 0.3 MMG. 17.5 squads rate four leaders: Adler, Dorn and two 8-0s.
        self.assert_grenadiers(3, {"4-6-7": 10, "4-6-8": 4, "2-4-7": 1, "4-4-7": 3, "8-0": 2, "8-0 created": 1,
                                   "LMG": 7, "LMG captured": 2, "MMG": 2, "HMG": 2})
        self.assert_rifles(3, {"4-4-7": 34, "4-5-8": 7, "2-3-7": 1, "4-2-6": 5, "9-1": 1, "8-1": 1, "8-0": 2, "7-0": 1,
                               "LMG": 6, "MMG": 3, "MMG captured": 1})
        # An 11 heals at HT 10 only in hospital. Adler fought, so he has had no rest.
        self.assert_careers(Adler=("serving", 4, 15, 2), Brandt=("evacuated", 3, 3, 1))

    def refit(self):
        self.play("asl.end-operation rest_days=30 keep_captured=true")
        # Back to 28 squads, and to seven leaders with the characters and the created 8-0. Captured weapons now count.
        self.assert_grenadiers(3, {"4-6-7": 21, "4-6-8": 4, "4-4-7": 3, "8-1": 1, "8-0": 3,
                                   "LMG": 5, "LMG captured": 2, "MMG": 3, "HMG": 2})
        self.assert_rifles(3, {"4-4-7": 38, "4-5-8": 7, "4-2-6": 5, "9-1": 1, "8-1": 1, "8-0": 3, "7-0": 1,
                               "LMG": 7, "MMG": 2, "MMG captured": 1})

    def second_operation(self):
        self.play("asl.next-operation name=Sleet attacker=Grey new_map=true")
        # A month heals both, and the operation is worth a character point.
        self.assert_careers(Adler=("serving", 0, 15, 3), Brandt=("serving", 0, 3, 2), Dorn=("serving", 0, 1, 2))
        self.game.run("import", "map", write_png(self.folder / "steppe.png", 64, 48))
        self.play(f"""unit.move unit=Grenadiers to=20,20
            unit.move unit=Rifles to=40,20
            asl.army side=Grey offensive_percent=20
            {WEATHER}
            asl.gather-intelligence side=Grey recon=roll scouts=Brandt {rolls(4, 10, 6)}
            asl.gather-intelligence side=Red {rolls(5)}
            asl.order unit=Grenadiers posture=hasty-attack
            asl.order unit=Rifles posture=hasty-defence
            asl.march
            asl.patrol attacker=not-tried
            asl.contest {rolls(8, 12)}
            {support(20, 17)}
            asl.purchase unit=Grenadiers attach={quoted([{"name": "4-6-7", "count": 8}])}
            asl.settle-purchases staff_buys=false
            {TO_THE_TABLE}""")
        # Each has completed an operation.
        self.assert_counters(Adler="9-1", Brandt="8-0", Dorn="9-1")
        # A critical reconnaissance makes Strategy 13 + 5.
        self.assertEqual(self.ruled("asl.intelligence", "accuracy", "margin"), [("exact", 12), ("exact", 10)])
        # 14 + 12/2 + 1 - 3, and 13 + 10/2 + 1 + 1 + 1.
        self.assertEqual(self.ruled("asl.tactics-skill", "skill"), [18, 21])
        self.assertEqual(self.ruled("asl.surprise", "degree"), ["none"])
        # 266 + 77 + 20 = 363 BPV, x (20 + 10 + 20 - 27)%. 210 + 52 + 21 = 283 BPV, x (17 + 10 - 27)%.
        self.assertEqual(self.ruled("asl.attachment", "bpv", "exchange_limit"), [(83, 94), (0, 121)])
        self.assertEqual(self.ruled("asl.fortifications", "bpv"), [0])
        # 2 - 1 is raised to 2, and 2 + 1. Neither has fought in this operation.
        self.assertCountEqual(self.ruled("asl.san", "san"), [2, 3])

    def last_result(self):
        self.play(result({"losses": losses(lost={"4-6-7": 9})}, {"losses": losses(lost={"4-4-7": 30})}, "attacker",
                         rolls=(two(7), two(12), two(9), two(2))))
        # 9 x 8/29 puts two on the attachment, and half of 7 return.
        # 12 + 6 + 5 for 60/108 is 23% of 24.5 squads: 5 harden.
        self.assert_grenadiers(3, {"4-6-7": 18, "4-6-8": 6, "2-4-7": 1, "8-1": 1, "8-0": 3,
                                   "LMG": 5, "LMG captured": 2, "MMG": 3, "HMG": 2})
        # 15 of 60 half-squads return. ELR 9 + 1 for losses holds, as the refit was a rest. 2 + 6 + 2 is 10% of 27.5.
        self.assert_rifles(3, {"4-4-7": 17, "4-5-8": 7, "4-2-6": 3, "2-3-7": 1, "9-1": 1, "8-1": 1, "8-0": 3, "7-0": 1,
                               "LMG": 7, "MMG": 2, "MMG captured": 1})
        # Adler has all four again. Brandt has 2 for scouting, 2 for his prisoner and 1 for surviving.
        self.assert_careers(Adler=("serving", 0, 19, 4), Brandt=("serving", 0, 8, 3), Dorn=("serving", 0, 2, 3))
