"""The readings that run through all of the ASL rules: rounding, units of strength, and the source's damaged words."""

import json

import front
from harness import Case, cards, faces


class Conventions(Case):
    def test_c2_t5_a_budget_is_rounded_once_toward_zero_and_goes_by_the_enemy(self):
        # 100 x 0.29 is just under 29 in floating point; 425 x -0.25 is -106¼; the element's own strength cancels.
        self.assert_rulings("asl.attachment", (
            ({"posture": posture, "own_bpv": own, "enemy_bpv": enemy}, faces(roll, 5, 10), {"bpv": bpv})
            for posture, own, enemy, roll, bpv in [
                ("prepared-defence", 280, 100, 36, 29), ("recon-in-force", 900, 425, 12, -106),
                ("prepared-defence", 280, 425, 35, 119), ("prepared-defence", 560, 425, 35, 119)]))

    def test_t1_nine_squads_of_the_example_are_90_bpv_and_c3_intelligence_counts_bpv(self):
        game = self.new("asl", front.contact("hasty-attack", "hasty-defence")
                        + "asl.set-piece unit=Anton piece=4-6-7 count=9\nasl.set-piece unit=Anton piece=9-2 count=1")
        self.assertEqual([card["result"]["strength"] for card in cards(game.do("asl.patrol"), "asl.estimate")],
                         [90, 330])

    def test_t4_heavy_losses_are_counted_before_anyone_returns(self):
        # 15 squads of 28 are over half; with the quarter that come back they would not be.
        game = self.new("asl", front.contact("hasty-attack", "hasty-defence") + "asl.off-screen")
        entry = game.overrule("asl.off-screen-fight attacker_wins=true attacker_loss=0 defender_loss=54")
        self.assertEqual({card["subject"]: card["facts"]["heavy_losses"] for card in cards(entry, "asl.elr")},
                         {"Able": False, "Anton": True})

    def test_t7_skills_go_by_their_proper_names(self):
        [table] = [json.loads(body) for _, kind, body in self.new("asl").state() if kind == "gurps.skills"]
        names = {row["name"] for row in table["rows"]}
        self.assertLessEqual({"Driving (Tracked)", "Forward Observer", "Armoury (Tank guns)", "Veterinary"}, names)
        self.assertEqual(names & {"Drive", "Forward Observing", "Armorer", "Veterinarian"}, set())
