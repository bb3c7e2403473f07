"""Replacements, supply, and the end of an operation. Every figure is worked by hand from the source and its rulings."""

import front
from battlefield import ABLE, ANTON, QUIET, BattleCase, element, force, losses, result, stored, troops
from harness import pdf_text

NIGHT = "asl.march\n" + front.NEXT_MORNING
APART = {"ground": "given"}

# Prisoners and captured weapons do not come back, so these are the net losses. One of the 20 squads left hardens.
MAULED = {"losses": losses(captured={"4-6-7": 8, "HMG": 2, "LMG": 3, "9-2": 1, "8-0": 2})}
AFTER = {"4-6-7": 19, "4-6-8": 1, "9-1": 1, "8-1": 2, "7-0": 1, "LMG": 4}


class Nights(BattleCase):
    def mauled(self, able=APART):
        game = self.battle()
        game.do(result(able, MAULED))
        self.assertEqual(force(game, "Anton"), AFTER)
        return game

    def test_r6_r7_a_tenth_a_night_with_fractions_carried(self):
        game = self.mauled()
        seen = []
        for _ in range(5):
            game.script(NIGHT)
            now = force(game, "Anton")
            seen.append((now["4-4-7"], now["LMG"], now.get("HMG", 0), 4 + now.get("9-2", 0) + now.get("8-0", 0)))
        # 2.8 squads, 0.7 LMG and 0.2 HMG a night. 22 squads rate five leaders, 25 six and 28 seven.
        self.assertEqual(seen, [(2, 4, 0, 5), (5, 5, 0, 6), (8, 6, 0, 7), (8, 6, 0, 7), (8, 7, 1, 7)])
        game.run("check")

    def test_r7_the_grade_is_drawn_and_a_created_leader_does_not_count(self):
        game = self.battle()
        game.do(result(APART, {"losses": losses(lost={"9-2": 1, "7-0": 1}), "created": ["8-0"]}))
        game.do("asl.march --dice 2")
        self.assertEqual((force(game, "Anton").get("9-2"), force(game, "Anton").get("7-0")), (None, 1))
        game.script(front.NEXT_MORNING + "asl.march")
        self.assertEqual(force(game, "Anton"), {**ANTON, "4-6-7": 26, "4-6-8": 2, "8-0 created": 1})

    def test_r6_the_lowest_class_replaces_with_itself_and_elite_with_first_line(self):
        game = self.battle(able={"5-3-6": 10}, anton={"8-3-8": 10})
        game.script(result({"losses": losses(captured={"5-3-6": 2}), **APART},
                           {"losses": losses(captured={"8-3-8": 2})}) + "asl.march")
        self.assertEqual((force(game, "Able"), force(game, "Anton")), ({"5-3-6": 9}, {"8-3-8": 8, "4-6-7": 1}))

    def test_nothing_reaches_an_element_that_is_cut_off_or_in_flight(self):
        for ruling in ("asl.supply unit=Anton cut_off=true",
                       "asl.order unit=Anton posture=flight objective=15000,5000"):
            game = self.mauled()
            game.script(f"{ruling}\nasl.march")
            self.assertEqual(force(game, "Anton"), AFTER)

    def test_a_battle_may_wait_and_the_nights_are_made_up(self):
        game = self.battle()
        game.script(NIGHT + "asl.order unit=Able posture=flight objective=0,0\n" + NIGHT)
        self.assertEqual((len(game.scenarios()), game.positions()["Able"]), (1, [6000, 5000]))
        self.assertIn("asl.result", self.offered(game)[1:])
        game.do(result(APART, MAULED, rolls=(QUIET, QUIET, [1, 1])))
        self.assertEqual(force(game, "Anton")["4-4-7"], 5)

    def test_r10_ammunition_runs_short_after_five_days_until_a_supplied_halt(self):
        game = self.new("asl", front.first_day(element("Able", "Blue", "0,0", "hasty-attack objective=90000,0", ABLE),
                                               element("Anton", "Red", "0,19000", "hasty-defence", ANTON)))
        game.script(NIGHT * 4)
        self.assertFalse(troops(game, "Able")["short_of_ammunition"])
        game.script(NIGHT)
        self.assertEqual([troops(game, name)["short_of_ammunition"] for name in ("Able", "Anton")], [True, False])
        game.script("asl.order unit=Able posture=hasty-defence objective=25000,0\nasl.supply unit=Able cut_off=true\n"
                    "asl.march")
        self.assertTrue(troops(game, "Able")["short_of_ammunition"])
        self.assertIn("Blue: the whole formation is out of supplies", game.json("pending")[0]["prompt"])
        game.script(front.NEXT_MORNING + "asl.supply unit=Able cut_off=false\nasl.march")
        self.assertFalse(troops(game, "Able")["short_of_ammunition"])


class Operations(BattleCase):
    def test_r9_a_formation_that_has_lost_half_is_asked_about_once(self):
        game = self.battle()
        self.refused(game, "is still waiting", "do", "asl.end-operation")
        game.script(result(APART, {"losses": losses(captured={"4-6-7": 20})}) + "asl.withdraw unit=Anton\nasl.march")
        self.assertEqual(self.offered(game), ["asl.end-operation", "asl.fight-on"])
        self.assertIn("Red: more than half of the formation is lost", game.json("pending")[0]["prompt"])
        game.script("asl.fight-on\n" + front.NEXT_MORNING + "asl.march")
        self.assertEqual(self.next_command(game), "asl.begin-day")

    def test_r13_refit(self):
        game = self.battle()
        game.script(result({**APART, "created": ["9-2"]}, MAULED, rolls=([1, 1, 1, 1], QUIET)) + "asl.march")
        kept = game.copy("kept")
        game.do("asl.end-operation")
        # Hardened squads, the night's two second-line squads and Able's better ELR stay. The new 9-2 displaces an 8-0.
        self.assertEqual(force(game, "Anton"), {**ANTON, "4-6-7": 25, "4-6-8": 1, "4-4-7": 2})
        self.assertEqual(force(game, "Able"), {"6-6-6": 27, "6-6-7": 3, "9-2": 1, "9-1": 1, "MMG": 3})
        self.assertEqual((troops(game, "Able")["elr"], troops(game, "Able")["fought_before"]), (4, False))
        self.assertTrue(game.show()["finished"])
        self.refused(game, "The operation has ended", "do", "asl.march")

        kept.script("asl.end-operation keep_captured=true\nasl.next-operation\n" + front.FIRST_MORNING
                    + "asl.issue-orders\n" + NIGHT * 4)
        self.assertEqual({name: count for name, count in force(kept, "Able").items() if "MG" in name},
                         {"HMG captured": 2, "LMG captured": 3})

    def test_the_next_operation_on_a_new_map(self):
        game = self.battle("place.add name=Ede at=8000,5000\n")
        game.script(result(APART) + "asl.march\nasl.end-operation rest_days=10")
        self.assertEqual(self.offered(game)[0], "asl.next-operation")
        game.do("asl.next-operation name=Sleet attacker=Red new_map=true")
        shown = game.show()
        self.assertEqual((shown["turn"], shown["finished"], shown["reports"]), (12, False, []))
        self.assertEqual(game.positions(), {"Able": None, "Anton": None})
        self.assertEqual([army["role"] for army in stored(game, "asl.army")], ["defender", "attacker"])
        self.assertIn("12 July 1944", game.run("show").stdout)
        game.script("unit.move unit=Able to=6000,5000\nunit.move unit=Anton to=8000,5000\n" + front.FIRST_MORNING
                    + "asl.issue-orders")
        self.assertNotIn("Ede", game.do("asl.march")["text"])
        self.assertIn("Ede", pdf_text(game.print(game.scenarios()[0])))
        game.run("check")
