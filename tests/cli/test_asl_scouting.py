"""Reconnaissance by the players' characters, and what a side is told of the enemy at a contact."""

import front
from front import element
from harness import Case, cards, faces, pdf_text

FORCES = front.SIDES + "".join([
    element("Able", "Blue", "1000,5000", "posture=hasty-attack"), element("Baker", "Blue", "1000,15000", ""),
    element("Anton", "Red", "3000,5000", "", "fieldcraft=lax")]) + """
asl.quick-character side=Blue unit=Able name=Major grade=o4
asl.quick-character side=Blue unit=Able name=Ames grade=o3
asl.quick-character side=Blue unit=Baker name=Boyd grade=e7
"""

# Whatever the skill, from 7 to 15: a Stealth roll and an IQ roll.
SUCCESS, FAILED, CRITICAL, LOST = "3,2,2,3,2,2", "3,2,2,6,5,5", "1,1,1,3,2,2", "6,6,6,3,2,2"
EXACT = "1,1,1"


def results(entry, ruling, key):
    return {card["subject"]: card["result"][key] for card in cards(entry, ruling)}


def facts(entry, ruling, key):
    return {card["subject"]: card["facts"][key] for card in cards(entry, ruling)}


def told_strategy(entry):
    return cards(entry, "asl.intelligence")[0]["facts"]["recon"]


class BeforeTheOperation(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("asl", FORCES + front.CLEAR_WEATHER)

    def test_o3_the_best_survivor_counts_and_each_has_his_own_reward(self):
        for ames, boyd, best, rewarded in [
                (FAILED, SUCCESS, "success", {"Boyd"}), (CRITICAL, SUCCESS, "critical", {"Ames", "Boyd"}),
                (LOST, FAILED, "failed", set()), (CRITICAL, LOST, "critical", {"Ames"}), (LOST, LOST, "lost", set())]:
            with self.subTest(best=best):
                entry = self.game.do(f"asl.gather-intelligence side=Blue scouts=Ames,Boyd enemy=normal "
                                     f"--dice {ames},{boyd},{EXACT}")
                self.assertEqual(told_strategy(entry), best)
                self.assertEqual({card["subject"] for card in cards(entry, "asl.distinction")}, rewarded)
                self.game.run("undo")

    def test_o2_one_scout_goes_by_default_against_the_enemys_fieldcraft(self):
        [card] = cards(self.game.do("asl.gather-intelligence side=Blue"), "asl.recon")
        self.assertIn(card["subject"], ("Ames", "Boyd"))
        self.assertEqual(card["facts"]["enemy"], "lax")

    def test_o5_the_enemy_rolls_at_plus_two(self):
        entry = self.game.do("asl.gather-intelligence side=Red --dice 4,4,4,50")
        self.assertEqual(results(entry, "asl.intelligence", "margin"), {"Red": 13 + 2 - 12})

    def test_o6_interrogation_is_averaged_and_rounded_down(self):
        self.assert_rulings("asl.interrogation", (
            ({"interrogation": 13, "area_knowledge": 10}, faces(roll), {"talks": talks})
            for roll, talks in [(11, True), (12, False)]))
        for dice, outcome in [("2,2,1", "critical"), ("6,6,6", "success")]:
            entry = self.game.do("asl.gather-intelligence side=Blue recon=interrogate scouts=Boyd "
                                 f"--dice {dice},{EXACT}")
            self.assertEqual(cards(entry, "asl.interrogation")[0]["subject"], "Boyd")
            self.assertEqual(told_strategy(entry), outcome)

    def test_a_mission_that_was_played_is_entered(self):
        entry = self.game.do(f"asl.gather-intelligence side=Blue recon=success scouts=Ames --dice {EXACT}")
        self.assertEqual((cards(entry, "asl.recon"), told_strategy(entry)), ([], "success"))
        self.assertEqual([card["subject"] for card in cards(entry, "asl.distinction")], ["Ames"])

    def test_who_may_not_go(self):
        for side, scouts, cause in [("Blue", "Major", "only those below major"), ("Red", "Ames", "another side"),
                                    ("Blue", "Ames,Ames", "named twice"), ("Blue", "", "Choose who goes")]:
            self.refused(self.game, cause, "do", "asl.gather-intelligence", f"side={side}", f"scouts={scouts}")


class Patrols(Case):
    def test_b7_any_rank_may_patrol_but_only_from_the_element_in_contact(self):
        game = self.new("asl", FORCES + front.FIRST_MORNING + "asl.march")
        self.refused(game, "Boyd is not with Able", "do", "asl.patrol", "attacker_scouts=Boyd")
        entry = game.do(f"asl.patrol attacker_scouts=Major,Ames --dice {CRITICAL},{LOST}")
        self.assertEqual(results(entry, "asl.recon", "outcome"), {"Major": "critical", "Ames": "lost"})
        patrols = facts(game.do("asl.contest"), "asl.tactics-skill", "recon")
        self.assertEqual(patrols, {"Able": "critical", "Anton": "not-tried"})


class EditedSightings(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("asl", front.contact("hasty-attack", "hasty-defence"))

    def edit(self, text):
        [report] = self.game.show("--as", "Blue")["reports"]
        self.game.do(f"report.edit report={report['id']} text='{text}'")

    def known(self):
        return facts(self.game.do("asl.support"), "asl.attachment", "enemy_bpv")

    def sheet(self):
        return pdf_text(self.game.print(self.game.scenarios()[0], "--as", "Blue"))

    def test_o8_a_figure_becomes_the_known_strength_until_the_sheet_is_set(self):
        self.game.script("asl.patrol\nasl.contest")
        self.edit("Tigers, some 1,200 BPV")
        self.assertEqual(self.known(), {"Able": 1200, "Anton": 330})
        self.game.do("asl.set-scenario")
        self.edit("only 50 BPV")
        self.assertIn("Tigers, some 1,200 BPV", self.sheet())

    def test_a_figure_given_before_the_patrols_stands(self):
        self.edit("90 bpv")
        self.game.script("asl.patrol\nasl.contest")
        self.assertEqual(self.known()["Able"], 90)

    def test_words_without_a_figure_are_kept_beside_the_estimate(self):
        self.edit("2 columns")
        self.game.script("asl.patrol\nasl.contest\nasl.support\nasl.set-scenario")
        self.assertIn("2 columns, about 280 BPV", self.sheet())
