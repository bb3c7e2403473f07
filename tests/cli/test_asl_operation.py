"""Objectives, the staff's march on them, and fights off screen."""

import json

import front
from front import element, first_day
from harness import Case, cards, faces, pdf_text

EDE = "place.add name=Ede at=5000,1000\n"


def achieved(game, *audience):
    return {objective["side"]: objective["achieved"] for objective in game.show(*audience)["objectives"]}


def squads(game, name):
    [unit] = [unit["id"] for unit in game.show()["units"] if unit["name"] == name]
    elements = [json.loads(body) for _, kind, body in game.state() if kind == "asl.element"]
    [force] = [element["troops"]["force"] for element in elements if element["unit"] == unit]
    return sum(line["count"] * {"squad": 1, "half-squad": 0.5}.get(line.get("type", "squad"), 0) for line in force)


class Objectives(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("asl", first_day(element("Able", "Blue", "1000,1000", ""),
                                              element("Anton", "Red", "19000,1000", "")) + EDE
                             + "asl.add-objective side=Blue at=5000,1000")

    def test_a_place_stays_with_whoever_last_stood_there_alone(self):
        for move, taken in [("Able to=4249,1000", False), ("Able to=4250,1000", True), ("Anton to=5000,1000", True),
                            ("Able to=0,9000", False), ("Anton to=19000,1000", False), ("Able to=5000,1000", True),
                            ("Able to=0,9000", True)]:
            self.game.do(f"unit.move unit={move}")
            self.assertEqual(achieved(self.game), {"Blue": taken}, move)
        self.assertEqual(self.game.journal("--as", "Blue").count("Objective taken: Ede"), 1)

    def test_a_place_must_be_held_to_the_end_of_its_last_day(self):
        self.game.do("asl.add-objective side=Red at=19000,1000 days=1")
        self.assertFalse(achieved(self.game)["Red"])
        self.game.do("asl.march")
        self.assertTrue(achieved(self.game)["Red"])

    def test_c4_the_referee_may_rule_on_it(self):
        [objective] = self.game.show()["objectives"]
        self.game.do(f"asl.edit-objective objective={objective['id']} ruling=achieved")
        self.assertEqual(achieved(self.game), {"Blue": True})
        self.assertEqual(self.game.journal()[-1], "Objective for Blue: Take Ede (Achieved)")

    def test_c5_a_side_knows_only_its_own_and_not_that_the_enemy_has_come_back(self):
        self.game.script("unit.move unit=Able to=5000,1000\nunit.move unit=Able to=0,19000")
        before = self.game.show("--as", "Blue"), self.game.journal("--as", "Blue")
        self.game.script("asl.add-objective side=Red at=5000,1000 name=Xyzzy\nunit.move unit=Anton to=5000,1000")
        self.assertEqual((self.game.show("--as", "Blue"), self.game.journal("--as", "Blue")), before)
        self.assertEqual((achieved(self.game)["Blue"], achieved(self.game, "--as", "Blue")), (False, {"Blue": True}))

    def test_the_players_report_lists_them(self):
        self.game.script("player.add name=Pat side=Blue\nasl.add-objective side=Red at=9000,1000 name=Xyzzy")
        self.game.run("dispatch", self.folder / "out")
        [text] = [pdf_text(pdf) for pdf in (self.folder / "out").rglob("*.pdf")]
        self.assertRegex(text, r"(?i)brigade’s objectives .*Take Ede \(grid")
        self.assertNotIn("Xyzzy", text)

    def test_the_staff_spreads_over_the_objectives_and_stays_on_them(self):
        game = self.new("asl", front.SIDES + """
            unit.add name=Able side=Blue at=1000,1000
            unit.add name=Baker side=Blue at=1000,1000
            unit.add name=Anton side=Red at=15000,15000
            asl.add-objective side=Blue at=4000,1000
            asl.add-objective side=Blue at=1000,5000
            asl.add-objective side=Blue at=1000,19000
            asl.add-objective side=Red at=19000,15000 days=9
            """)
        game.run("autoplay", "--turns", "2")
        self.assertEqual(game.positions(), {"Able": [4000, 1000], "Baker": [1000, 5000], "Anton": [19000, 15000]})


class OffScreen(Case):
    def test_o16_the_margin_shares_out_the_intensity(self):
        # Both are Hasty, so both roll against 12; the intensity is 25%.
        self.assert_rulings("asl.off-screen-fight", (
            (fields, faces(first) + faces(second),
             {"attacker_wins": wins, "attacker_loss": own, "defender_loss": enemy})
            for fields, first, second, wins, own, enemy in [
                ({}, 10, 10, False, 25, 25), ({}, 8, 10, True, 20, 30), ({}, 15, 14, False, 27, 22),
                ({}, 4, 16, True, 5, 45), ({"modifier": 1}, 10, 10, True, 22, 27),
                ({"attacker_bpv": 560}, 10, 10, True, 10, 30), ({"attacker_bpv": 419}, 10, 10, False, 16, 25),
                ({"defender_posture": "prepared-defence"}, 10, 12, False, 35, 35),
                ({"attacker_posture": "recon-in-force", "defender_posture": "cautious-retreat"}, 12, 10, False, 5, 5)]))

    def contact(self, more=""):
        return self.new("asl", first_day(
            element("Able", "Blue", "1000,5000", "posture=hasty-attack objective=3000,5000", "tactics=13"),
            element("Anton", "Red", "3000,5000", "", "tactics=13"), element("Baker", "Blue", "1000,15000", ""))
            + more + "\nasl.march")

    def test_it_is_the_default_only_if_the_players_are_elsewhere(self):
        table_first, dice_first = ["asl.prepare", "asl.off-screen"], ["asl.off-screen", "asl.patrol"]
        for more, commands in [("", table_first), ("asl.quick-character side=Blue unit=Able name=Ames", table_first),
                               ("asl.quick-character side=Blue unit=Baker name=Ames", dice_first)]:
            asked = [decision["command"] for decision in self.contact(more).json("pending")]
            self.assertEqual([command for command in asked if command in commands], commands)

    def test_o14_o16_the_loser_falls_back_and_the_winner_reaches_its_objective(self):
        game = self.contact()
        game.do("asl.off-screen")
        game.overrule("asl.off-screen-fight attacker_wins=true attacker_loss=0 defender_loss=50")
        # Anton loses 14 squads of 28 and, not holding the field, gets a quarter of them back.
        self.assertEqual((squads(game, "Able"), squads(game, "Anton")), (30, 17.5))
        self.assertEqual(game.positions()["Anton"], [5500, 5000])
        game.do("asl.march until=12:00")
        self.assertEqual(game.positions()["Able"], [3000, 5000])
        self.assertEqual(game.scenarios(), [])
        self.assertNotIn("“”", " ".join(game.journal("--as", "Blue")))
        last = [cards(game.do(f"asl.order unit={name} roll=true"), "asl.posture")[0]["facts"]["last_battle"]
                for name in ("Able", "Anton")]
        self.assertEqual(last, ["won", "lost"])

    def test_o9_it_counts_as_a_day_of_combat_for_intelligence(self):
        game = self.contact("asl.gather-intelligence side=Blue --dice 5,5,5,50")
        game.do("asl.off-screen")
        game.overrule("asl.off-screen-fight attacker_wins=false attacker_loss=0 defender_loss=0")
        game.script("asl.march\n" + front.CLEAR_WEATHER)
        self.assertEqual(cards(game.do("asl.update-intelligence"), "asl.estimate")[0]["facts"]["accuracy"], "within-10")
