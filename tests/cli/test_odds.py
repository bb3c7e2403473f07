"""Exact odds, against counts made by hand."""

import itertools

from harness import Case, run, run_json


class Odds(Case):
    def assert_odds(self, words, ways, out_of):
        odds = {row["text"]: row["probability"] for row in run_json("odds", *words.split())["outcomes"]}
        self.assertEqual(odds.keys(), ways.keys())
        for outcome, count in ways.items():
            self.assertAlmostEqual(odds[outcome], count / out_of, places=12, msg=outcome)

    def test_success_roll(self):
        self.assert_odds("gurps.roll skill=10",
                         {"Critical success": 4, "Success": 104, "Failure": 104, "Critical failure": 4}, 216)
        self.assert_odds("gurps.roll skill=16",
                         {"Critical success": 20, "Success": 192, "Failure": 3, "Critical failure": 1}, 216)
        self.assertIn(" 48.1%  Success", run("odds", "gurps.roll", "skill=10").stdout)

    def test_two_rolls(self):
        self.assert_odds("asl.recon stealth=10 iq=10",
                         {"Took a prisoner": 108 ** 2 - 104 ** 2, "Succeeded": 104 ** 2, "Failed": 212 ** 2 - 108 ** 2,
                          "Scout killed or captured": 216 ** 2 - 212 ** 2}, 216 ** 2)

    def test_a_die_that_is_only_sometimes_rolled(self):
        self.assert_odds("asl.weather month=7", {"Clear": 120, "Clear and gusty": 30, "Overcast": 30, "Mist": 15,
                                                 "Fog": 3, "Mud": 12, "Mud and overcast": 6}, 216)

    def test_a_clamped_roll(self):
        self.assert_odds("asl.posture own_bpv=1 enemy_bpv=1 role=attacker",
                         {"Pursuit": 20, "Hasty Attack": 10, "Prepared Attack": 15, "Recon in Force": 20,
                          "Hasty Defence": 15, "Prepared Defence": 15, "Cautious Retreat": 5}, 100)

    def test_five_dice(self):
        odds = run_json("odds", "asl.attachment", "posture=recon-in-force", "own_bpv=300", "enemy_bpv=100")["results"]
        detaching = sum(sum(dice) < 37 for dice in itertools.product(range(1, 11), repeat=5))
        self.assertAlmostEqual(sum(row["probability"] for row in odds if row["result"]["bpv"] < 0), detaching / 1e5)
        self.assertAlmostEqual(odds[0]["probability"], 1e-5, places=15)

    def test_no_dice(self):
        self.assert_odds("asl.san posture=retreat", {"SAN 2": 1}, 1)
