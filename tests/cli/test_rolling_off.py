"""Battles settled by dice. The figures are worked by hand from docs/rules/asl.md and docs/rules/free.md."""

import front
from battlefield import troops
from front import element
from harness import Case, run_json

SET = "asl.support\nasl.set-scenario\n"
ABLE_WINS = "--dice 6,6,1,1"


def result(winner, attacker_loss, defender_loss):
    return {"winner": winner, "attacker_loss": attacker_loss, "defender_loss": defender_loss}


def strengths(game):
    return {unit["name"]: unit["strength"] for unit in game.show()["units"]}


def squads(game, name):
    return sum(piece["count"] / (1 if piece["type"] == "squad" else 2) for piece in troops(game, name)["force"])


class Rulings(Case):
    def test_strength_margin_and_losses(self):
        def row(attacker, defender, dice, *expected):
            return {"attacker_strength": attacker, "defender_strength": defender}, dice, result(*expected)

        self.assert_rulings("free.clash", (
            row(100, 100, [3, 4, 3, 4], "defender", 20, 15),
            row(149, 100, [3, 4, 3, 4], "defender", 20, 15),
            row(150, 100, [3, 4, 3, 4], "attacker", 13, 25),
            row(100, 200, [6, 6, 3, 4], "attacker", 9, 35),
            row(9000, 100, [1, 1, 4, 4], "defender", 20, 15),
            row(9000, 100, [6, 6, 1, 1], "attacker", 5, 100),
            row(0, 0, [4, 4, 3, 4], "attacker", 0, 0)))

    def test_posture_support_and_surprise(self):
        def row(fields, *expected):
            return ({"attacker_bpv": 200, "defender_bpv": 200, "attacker_posture": "pursuit", **fields},
                    [3, 4, 3, 4], result(*expected))

        self.assert_rulings("asl.clash", (
            row({}, "defender", 40, 30),
            row({"attacker_posture": "hasty-attack"}, "defender", 50, 26),
            row({"attacker_posture": "prepared-attack"}, "attacker", 26, 50),
            row({"attacker_posture": "recon-in-force"}, "defender", 20, 15),
            row({"defender_posture": "prepared-defence"}, "defender", 60, 22),
            row({"defender_posture": "retreat"}, "attacker", 11, 30),
            row({"attacker_support": 100}, "attacker", 26, 50),
            row({"surprised": "defender", "degree": "total"}, "attacker", 18, 70),
            row({"surprised": "attacker", "degree": "partial"}, "defender", 50, 26)))

    def test_odds(self):
        odds = {row["text"]: row["probability"] for row in run_json("odds", "free.clash")["outcomes"]}
        self.assertAlmostEqual(odds["The attacker wins"], (1296 - 146) / 2 / 1296)


class Asl(Case):
    def set_scenario(self, *more, anton="8000,5000"):
        game = self.new("asl", front.first_day(
            element("Able", "Blue", "6000,5000", "posture=hasty-attack"),
            element("Anton", "Red", anton, "posture=hasty-defence"), *more) + "asl.march")
        front.contest(game)
        game.script(SET)
        return game

    def roll_off(self, game, winner, attacker_loss=0, defender_loss=0):
        game.do("asl.roll-off")
        game.overrule(f"asl.clash winner={winner} attacker_loss={attacker_loss} defender_loss={defender_loss}")

    def offered(self, game):
        return "asl.roll-off" in [decision["command"] for decision in game.json("pending")]

    def test_both_lose_counters_and_the_loser_falls_back(self):
        game = self.set_scenario()
        self.roll_off(game, "attacker", 27, 96)
        self.assertEqual(game.positions(), {"Able": [6000, 5000], "Anton": [10500, 5000]})
        # 27 BPV are two squads, of which the winner gets back one; 96 are ten, of which the loser gets back 2½.
        self.assertEqual([(force["outcome"], force["lost_cvp"]) for force in game.show()["battles"][0]["forces"]],
                         [("won", 4), ("lost", 20)])
        self.assertEqual([squads(game, name) for name in ("Able", "Anton")], [29, 20.5])
        self.assertEqual(game.journal("--as", "Blue")[-1], "Able keeps its ground")
        self.assertRegex(game.journal("--as", "Red")[-1], "^Anton fell back to ")
        self.assertEqual(game.show("--as", "Blue")["reports"], [])

        game.script("asl.march\n" + front.NEXT_MORNING + "asl.march")
        self.assertEqual((game.show()["turn"], len(game.show()["contacts"])), (3, 2))

    def test_an_element_with_nothing_left_is_destroyed(self):
        game = self.set_scenario()
        self.roll_off(game, "attacker", defender_loss=9999)
        self.assertEqual(squads(game, "Anton"), 7)
        game.overrule("5 half_squads_returned=0")
        self.assertEqual((strengths(game)["Anton"], game.positions()["Anton"]), (0, None))
        self.assertEqual(game.journal("--as", "Red")[-1], "Anton was destroyed")
        self.assertIn("Destroyed", game.run("show").stdout)

    def test_the_loser_is_not_there_for_its_next_contact(self):
        game = self.set_scenario(element("Bruno", "Red", "6000,7000", "posture=hasty-defence"))
        self.roll_off(game, "attacker")
        self.assertEqual(game.json("pending")[0]["command"], "asl.prepare")
        game.overrule("asl.clash winner=defender")
        self.assertEqual(game.json("pending")[0]["command"], "asl.march")

    def test_it_is_offered_from_when_the_scenario_is_set_until_it_is_settled(self):
        early = self.new("asl", front.contact("hasty-attack", "hasty-defence"))
        self.assertFalse(self.offered(early))
        self.refused(early, "No scenario is ready", "do", "asl.roll-off")

        game = self.set_scenario()
        self.assertTrue(self.offered(game))
        game.do("asl.hand-out")
        self.assertTrue(self.offered(game))
        game.do("asl.roll-off")
        self.assertFalse(self.offered(game))
        self.refused(game, "waiting to be fought", "do", "asl.roll-off", f"scenario={game.scenarios()[0]}")

    def test_an_earlier_days_scenario_can_still_be_rolled_off(self):
        game = self.set_scenario()
        game.script("asl.hand-out\nasl.march")
        game.do(f"asl.roll-off scenario={game.scenarios()[0]}")
        game.overrule("asl.clash winner=defender")
        self.assertEqual(game.positions()["Able"], [3500, 5000])


class Free(Case):
    def game(self, able, anton, strength=100):
        return self.new("free", "side.add name=Blue\nside.add name=Red\n"
                                f"unit.add name=Able side=Blue at={able} strength={strength}\n"
                                f"unit.add name=Anton side=Red at={anton} strength=100")

    def test_a_fight(self):
        game = self.game("5000,5000", "5500,5000")
        game.do(f"free.fight attacker=Able defender=Anton {ABLE_WINS}")
        self.assertEqual(strengths(game), {"Able": 95, "Anton": 30})
        self.assertEqual(game.positions()["Anton"], [8000, 5000])

    def test_a_loser_swerves_along_an_edge_and_is_driven_out_of_a_corner(self):
        game = self.game("500,5000", "0,5000")
        game.do(f"free.fight attacker=Able defender=Anton {ABLE_WINS}")
        self.assertIn(game.positions()["Anton"], ([500, 2000], [500, 8000]))

        game = self.game("500,500", "0,0")
        game.do(f"free.fight attacker=Able defender=Anton {ABLE_WINS}")
        self.assertEqual((game.positions()["Anton"], strengths(game)["Anton"]), (None, 30))
        self.refused(game, "both on the map", "do", "free.fight", "attacker=Able", "defender=Anton")

    def test_a_strength_that_is_not_kept_counts_for_nothing(self):
        game = self.game("5000,5000", "5500,5000", strength=0)
        game.do("free.fight attacker=Able defender=Anton --dice 4,4,3,4")
        self.assertEqual((strengths(game)["Anton"], game.positions()["Anton"]), (100, [8000, 5000]))
