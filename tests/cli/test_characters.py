"""The character builder. Every figure is worked by hand from the draft and the GURPS tables."""

import json
import shlex

from front import contact
from harness import Case, pdf_text

SIDES = """
side.add name=Allies
asl.army side=Allies nation=American
side.add name=Axis
asl.army side=Axis nation=German
unit.add name=First side=Allies symbol=infantry size=battalion
unit.add name=Foe side=Axis symbol=infantry size=battalion
"""

STUDIES = {"name": "History", "points": 21, "purpose": "academic"}
TRADE = {"name": "Carpentry", "points": 10, "purpose": "academic"}
SPECIALTY = {"name": "Throwing", "points": 8, "purpose": "specialty"}


def character(name="Ames", skills=(STUDIES, SPECIALTY), **fields):
    """An infantry lieutenant of DX 12 and IQ 12: 40 + 10 for rank - 20 for duty + 52.5 in skills is 82.5."""
    fields = {"name": name, "unit": "First", "dx": 12, "iq": 12, "skills": skills, **fields}
    return ["asl.character", *(f"{key}={value if isinstance(value, str) else json.dumps(value)}"
                               for key, value in fields.items())]


def trait(name, points, **more):
    return {"name": name, "points": points, **more}


def school(name, points):
    return {"name": name, "points": points, "purpose": "school"}


class Sums(Case):
    def test_p2_a_month_of_combat_replaces_a_month_of_peace(self):
        self.assert_rulings("gurps.budget", [({"peace_months": 60}, [], {"points": 160}),
                                             ({"peace_months": 54, "combat_months": 6}, [], {"points": 166})])

    def test_p3_the_surcharge_goes_by_the_net_total(self):
        self.assert_rulings("gurps.attribute-cost", [
            (dict(zip(("st", "dx", "iq", "ht"), scores)), [], {"book": book, "points": points})
            for scores, book, points in [((14, 14, 14, 14), 180, 280), ((9, 14, 14, 10), 80, 80),
                                         ((10, 14, 14, 10), 90, 100), ((1, 20, 7, 8), 60, 60)]])

    def test_skill_costs(self):
        costs = {"physical-easy": (-1, [0.5, 1, 2, 4, 8, 16, 24]), "physical-average": (-2, [0.5, 1, 2, 4, 8, 16, 24]),
                 "physical-hard": (-3, [0.5, 1, 2, 4, 8, 16, 24, 32]), "mental-easy": (-1, [0.5, 1, 2, 4, 6, 8]),
                 "mental-average": (-2, [0.5, 1, 2, 4, 6, 8, 10]), "mental-hard": (-3, [0.5, 1, 2, 4, 6, 8, 10, 12]),
                 "mental-very-hard": (-4, [0.5, 1, 2, 4, 8, 12, 16, 20, 24])}
        self.assert_rulings("gurps.skill-cost", [
            ({"difficulty": kind, "attribute": 11, "level": 11 + lowest + step}, [], {"points": points})
            for kind, (lowest, row) in costs.items() for step, points in enumerate(row)])

    def test_p4_what_the_templates_cost(self):
        self.assert_rulings("asl.template-cost", [
            ({"dx": 12, "iq": 12}, [], {"templates": 23.5, "points": 52.5}),
            ({"dx": 13, "iq": 13}, [], {"points": 43}),
            ({"branch": "cavalry"}, [], {"points": 118.5}),  # 108.5 with rank and duty
            # Basic and leader skills 16, the gun 0.5, machine gun 0.5, tracks 2, SMG 0.5, Mechanic 2 and Armoury 1.
            ({"dx": 12, "iq": 12, "branch": "armour"}, [], {"templates": 22.5}),
        ])

    def test_p9_a_course_that_a_default_meets_costs_a_point(self):
        # At ST 15 Climbing and Leadership default to 10, so each costs 1 and not a half.
        # At IQ 17 First Aid, Orienteering and Forward Observer meet two courses each (6); Savoir-Faire, Camouflage,
        # Driving, Stealth, Detect Lies, Tactics and Area Knowledge one each (7). Administration, rifle, Climbing,
        # machine gun, mortar and Leadership are 0.5 each; Spear, Brawling and Knife 1; Throwing 4.
        self.assert_rulings("asl.template-cost", [({"st": 15, "dx": 12, "iq": 12}, [], {"templates": 24.5}),
                                                  ({"dx": 12, "iq": 17}, [], {"templates": 23})])

    def test_p10_the_cavalry_takes_sabre_spear_or_lance(self):
        # Spear 12 costs 8 in place of the 4 for the bayonet at 11, and saves the 8 for Fencing.
        self.assert_rulings("asl.template-cost", [
            ({"branch": "cavalry", "arm": arm}, [], {"templates": points})
            for arm, points in [("sabre", 89.5), ("lance", 89.5), ("spear", 85.5)]])

    def test_p14_p15_the_counter_at_each_edge_of_each_band(self):
        self.assert_rulings("asl.leader-counter", [
            ({"leadership": 10, "tactics": 10, "years": rating - 20, "veteran": veteran, "nation": nation}, [],
             {"rating": rating, "counter": counters[veteran]})
            for ratings, counters in [((21,), ("6+1", "6+1")), ((22, 30), ("7-0", "8-0")), ((31, 39), ("8-1", "9-1")),
                                      ((40, 48), ("9-2", "10-2")), ((49, 60), ("10-3", "10-3"))]
            for rating in ratings for veteran in (False, True) for nation in ("", "German")])

    def test_a_quick_contest(self):
        self.assert_rulings("gurps.contest", [
            ({"first": 12, "second": 10}, [3, 3, 3, 3, 3, 3], {"winner": "first", "by": 2}),
            ({"first": 12, "second": 10}, [5, 5, 4, 4, 4, 4], {"winner": "tie"}),
            ({"first": 10, "second": 1}, [4, 4, 3, 1, 1, 2], {"winner": "second"}),  # A 4 succeeds at any skill.
        ])


class Building(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("asl", SIDES)

    def add(self, **fields):
        self.game.run("do", *character(**fields))
        return self.game.show()["characters"][-1]

    def add_all(self, *commands):
        self.game.script("\n".join(map(shlex.join, commands)))
        return self.game.show()["characters"]

    def illegal(self, cause, **fields):
        self.refused(self.game, cause, "do", *character(**fields))

    def change(self, kind, edit):
        """Puts the first entity of a kind in a state that would take a whole operation to reach."""
        number, body = self.game.sql("SELECT id, body FROM entity WHERE kind = ? ORDER BY id", kind)[0]
        body = json.loads(body)
        edit(body)
        self.game.sql("UPDATE entity SET body = ? WHERE id = ?", json.dumps(body), number)

    def test_p1_p5_an_nco_starts_with_100_and_rank_costs_5_a_level(self):
        # Trade skills are 11 less than an officer's studies, and Scrounging 12 costs 1.
        levels = {"e7": 3, "e8": 3, "e9": 4, "cwo1": 2, "cwo2": 3, "cwo3": 4}
        officers = {"o1": 2, "o2": 2, "o3": 3, "o4": 3, "o5": 4, "o6": 5}
        made = self.add_all(*(character(grade, (TRADE, SPECIALTY), grade=grade) for grade in levels),
                            *(character(grade, grade=grade) for grade in officers))
        self.assertEqual([(one["budget"], one["spent"]) for one in made],
                         [(100, 62.5 + 5 * level) for level in levels.values()]
                         + [(100, 72.5 + 5 * level) for level in officers.values()])
        self.illegal("spent 102½ points, and has only 100", grade="o7")
        self.illegal("o7", grade="o8")

    def test_p6_the_group_needs_a_captain_unless_the_referee_overrules(self):
        self.illegal("e7", grade="e6")
        self.assertIn("captain or above", self.add()["warnings"][0])
        self.assertIn("Overruled", self.game.do("asl.group side=Allies overrule='a platoon game'")["text"])
        self.assertEqual(self.game.show()["characters"][0]["warnings"], [])
        self.game.run("undo")
        self.assertEqual(self.add(name="Boss", grade="o3")["warnings"], [])

    def test_p7_disadvantages(self):
        self.illegal("invalided out of the army", traits=[trait("Paranoia", -10)])
        self.illegal("any unit but home defence", traits=[trait("One Leg", -25)])
        self.game.do("asl.group side=Allies disadvantage_limit=25")
        self.illegal("come to 26 points", traits=[trait("Sadism", -15), trait("Greed", -11)])
        guard, father = self.add_all(character("Guard", home_defence=True, traits=[trait("One Leg", -25)]),
                                     character("Father", traits=[trait("Dependents", -12)]))
        self.assertEqual((guard["spent"], father["spent"]), (57.5, 82.5))
        self.assertIn("gives no points", father["warnings"][0])

    def test_the_referee_overrules_and_the_journal_says_so(self):
        entry = self.game.json("do", *character(ht=12, overrule="a prize fighter"))
        self.assertIn("Overruled (a prize fighter): He has spent 102½ points", entry["text"])
        self.game.do("asl.character character=Ames name=Amos --as Allies")
        self.refused(self.game, "spent 112½", "do", "asl.character", "character=Amos", "ht=13")
        self.refused(self.game, "Only the referee can overrule", "do", "asl.character", "character=Amos", "ht=13",
                     "overrule=please", "--as", "Allies")

    def test_p8_p11_p12_levels(self):
        skills = self.add(skills=(STUDIES, SPECIALTY, {"name": "Knitting", "points": 2, "difficulty": "physical-easy"},
                                  {"name": "Area Knowledge (Russian army)", "points": 4}))["skills"]
        wanted = {"Area Knowledge (German army)": 10, "Area Knowledge (Russian army)": 13, "Knitting": 13,
                  "Guns (Rifle)": 13,  # Half a point buys DX-1, and IQ 12 adds 2.
                  "Throwing": 13,  # 4 + 8 points: DX+1 takes 8, and the other 4 are banked toward 16.
                  "Administration": 13, "Tactics": 10}
        self.assertEqual({name: skills[name] for name in wanted}, wanted)
        self.assertIn("now 14", self.game.do("asl.improve character=Ames skill=Throwing points=4")["text"])

    def test_p8_a_cooperating_army_is_known_at_2_less(self):
        self.add(enemy="Italian", skills=(STUDIES, {**SPECIALTY, "name": "Area Knowledge (Italian army)"}))
        # 8.5 points buy IQ+3.
        self.assertIn("Area Knowledge (German army) 13", pdf_text(self.game.print(self.sheet())).replace("\xa0", " "))

    def test_p12_p13_studies_specialty_and_schools_are_compulsory(self):
        self.illegal("need 21 points, and have 20½", skills=({**STUDIES, "points": 20.5}, SPECIALTY))
        self.illegal("Knife is not an academic", skills=({**STUDIES, "name": "Knife"}, SPECIALTY))
        self.illegal("need 8 points, and have 0", skills=(STUDIES,))
        self.illegal("a single skill", skills=(STUDIES, SPECIALTY, {**SPECIALTY, "name": "Knife"}))
        self.illegal("Riding is not", skills=(STUDIES, {**SPECIALTY, "name": "Riding"}))
        self.illegal("schools need 8 points, and have 4", peace_months=96,
                     skills=(STUDIES, SPECIALTY, school("Tactics", 4)))
        self.illegal("Law is not one", peace_months=48, skills=(STUDIES, SPECIALTY, school("Law", 4)))
        self.illegal("whole or half points", skills=(STUDIES, SPECIALTY, school("Tactics", 0.7)))
        self.assertEqual(self.add(peace_months=47, civilian_months=60)["budget"], 207)

    def test_p16_whole_years_and_years_with_any_combat(self):
        # Leadership 10 and Tactics 10, so 2 for experience makes a 7-0.
        made = self.add_all(character("A", peace_months=23, civilian_months=120), character("B", peace_months=24),
                            character("C", peace_months=11, combat_months=1),
                            character("D", peace_months=11, combat_months=1, veteran=True))
        self.assertEqual([one["counter"] for one in made], ["6+1", "7-0", "7-0", "8-0"])
        self.illegal("no more than 1", peace_months=30, combat_months=1, combat_years=2)

    def test_p17_the_counter_follows_the_character_and_his_nations_ladder(self):
        self.assertEqual(self.add(peace_months=24)["counter"], "7-0")
        self.change("asl.character", lambda body: body["career"].update(operations=1))
        self.assertEqual(self.game.show()["characters"][0]["counter"], "8-0")

        def raise_morale(table):
            for row in table["rows"]:
                row["piece"]["name"] = {"7-0": "9-0", "8-0": "10-0"}.get(row["piece"]["name"], row["piece"]["name"])
        self.change("asl.pieces", raise_morale)
        self.assertEqual(self.game.show()["characters"][0]["counter"], "10-0")

    def test_a_retired_character_is_a_patron_at_half_cost(self):
        self.add(name="Old")
        patron = [trait("Patron", 15, patron="Old")]
        self.illegal("only if he is a retired character", traits=patron)
        self.change("asl.character", lambda body: body["career"].update(standing="retired"))
        self.illegal("Only a Patron", traits=[trait("Luck", 15, patron="Old")])
        self.assertEqual(self.add(traits=patron)["spent"], 90.5)
        self.refused(self.game, "Old is the Patron of Ames", "do", "asl.character-remove", "character=Old")

    def test_a_player_spends_what_he_has_earned_and_takes_nothing_back(self):
        self.add()
        self.change("asl.character", lambda body: body["career"].update(character_points=3))
        for cause, change in [("take back", "st=9"), ("rank, service", "peace_months=12"), ("spent 107½", "iq=14")]:
            self.refused(self.game, cause, "do", "asl.character", "character=Ames", change, "--as", "Allies")
        self.game.do("asl.character character=Ames iq=13 grade=o1 --as Allies")
        after = self.game.show()["characters"][0]
        self.assertEqual((after["spent"], after["skills"]["Tactics"]), (92.5, 11))
        for cause, words in [("only 10½", "skill=Tactics points=11"), ("no skill called", "skill=Tatcics"),
                             ("Name a specialty", "skill=Guns")]:
            self.refused(self.game, cause, "do", "asl.improve", "character=Ames", *words.split(), "--as", "Allies")

    def test_every_ready_made_character_is_legal(self):
        grades = "o3 e7 e8 e9 cwo1 cwo2 cwo3 o1 o2 o4 o5 o6 o7".split()
        for one in self.add_all(*(["asl.quick-character", "side=Allies", f"name={grade} {branch}", f"grade={grade}",
                                   f"branch={branch}"]
                                  for grade in grades for branch in ("infantry", "cavalry", "armour"))):
            self.assertEqual(one["warnings"], [], one["name"])
            self.assertLess(one["budget"] - one["spent"], 2, one["name"])

    def test_bad_postings_are_refused(self):
        self.add()
        self.illegal("already a character called Ames")
        self.illegal("Foe is on another side", name="Spy", side="Allies", unit="Foe")
        self.refused(self.game, "cannot change sides", "do", "asl.character", "character=Ames", "side=Axis")
        self.refused(self.game, "Only the referee can add", "do", *character("Extra"), "--as", "Allies")

    def sheet(self, *words):
        return next((sheet["name"] for sheet in self.game.json("sheets", *words) if sheet["kind"] == "character"), None)

    def test_the_sheet_is_for_his_own_side_alone(self):
        self.add(name="<b>Ames & Co</b>", traits=[trait("Luck", 15)])
        text = pdf_text(self.game.print(self.sheet(), "--as", "Allies"))
        for part in ["<b>Ames & Co</b>", "6+1", "Administration 13 M/A 4", "Luck 15", "Spent in all 97½", "1 of 1"]:
            self.assertIn(part, text)
        self.assertIsNone(self.sheet("--as", "Axis"))
        self.assertEqual(self.game.show("--as", "Axis")["characters"], [])


class InBattle(Case):
    def test_p6_p18_each_has_his_own_counter_and_the_highest_grade_commands(self):
        sergeant = character("Ruiz", (TRADE, SPECIALTY, {"name": "Tactics", "points": 17}), unit="Able",
                             grade="e7", peace_months=24)
        game = self.new("asl", contact("hasty-attack", "hasty-defence")
                        + "\n".join(map(shlex.join, [sergeant, character(unit="Able")])))
        game.script("asl.patrol attacker=not-tried\nasl.contest\nasl.support")
        while not game.scenarios():
            game.run("advance")
        troops = game.show()["battles"][0]["forces"][0]["troops"]

        # The sergeant has more Military Rank. His 18 points buy Tactics 19, so he rates 10 + 19 + 2.
        self.assertEqual([troops[key] for key in ("commander", "tactics", "stealth", "iq")], ["Ames", 10, 10, 12])
        self.assertEqual([(piece["label"], piece["name"], piece["cvp"]) for piece in troops["force"]
                          if piece["character"]],
                         [("Ames", "6+1", 1), ("Ruiz", "8-1", 2)])
