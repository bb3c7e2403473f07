"""Stargrunt's rulings by themselves. A die is given by its number of faces."""

import itertools

from harness import Case, batch, run, run_json

REGULAR_2 = {"quality": "regular", "leadership": 2}


def chances(ruling, key, **fields):
    words = [f"{name}={str(value).lower()}" for name, value in fields.items()]
    found = {}
    for row in run_json("odds", ruling, *words)["results"]:
        found[row["result"][key]] = found.get(row["result"][key], 0) + row["probability"]
    return found


class Basics(Case):
    def assert_least_to_pass(self, ruling, rows, key="passed", passed=True):
        """Each row is the fields and the lowest roll that passes."""
        answers = batch((ruling, fields, [least - short]) for fields, least in rows for short in (0, 1))
        for (fields, least), on, under in zip(rows, answers[::2], answers[1::2]):
            with self.subTest(fields=fields, least=least):
                self.assertEqual(on["result"][key], passed)
                self.assertNotEqual(under["result"][key], passed)

    def test_g1_a_roll_must_beat_leadership_plus_threat(self):
        self.assert_least_to_pass("stargrunt.reaction", [
            ({"quality": "elite", "leadership": leadership, "threat": 2}, leadership + 3) for leadership in (1, 2, 3)])

    def test_g1_the_rulebooks_confidence_example(self):
        levels = ["broken"] * 2 + ["shaken"] * 2 + ["steady"] * 4
        self.assert_rulings("stargrunt.confidence", [
            ({**REGULAR_2, "confidence": "steady", "threat": 2}, [roll], {"confidence": level})
            for roll, level in enumerate(levels, 1)])

    def test_threat_is_the_worst_cause_plus_the_additions(self):
        causes = [({"first_suppression": True}, (2, 1, None)), ({"casualties": 1}, (2, 1, None)),
                  ({"casualties": 3, "survivors": 2}, (4, 3, 1)), ({"casualties": 1, "leader_hit": True}, (4, 3, 2)),
                  ({"leader_hit": True, "bombarded": True}, (6, 4, 2)),
                  ({"leader_hit": True, "untreated": 2}, (6, 3, 2)),
                  ({"leader_hit": True, "abandoned_wounded": True}, (7, 5, 3))]
        rows = [({"quality": "elite", "leadership": 1, "motivation": motivation, **fields}, threat)
                for fields, threats in causes for motivation, threat in zip(("low", "medium", "high"), threats)]
        self.assert_least_to_pass("stargrunt.under-fire",
                                  [(fields, threat + 2) for fields, threat in rows if threat], "levels_lost", 0)
        self.assert_rulings("stargrunt.under-fire",
                            [(fields, [], {"levels_lost": 0}) for fields, threat in rows if not threat])

    def test_shifts_are_closed_unless_open(self):
        self.assert_rulings("stargrunt.shift", [
            ({"die": die, "shifts": shifts, "open": is_open, "opposing_die": 8}, [],
             {"die": own, "opposing_die": other})
            for die, shifts, is_open, own, other in [(8, 1, False, 10, 8), (10, 3, False, 12, 8), (10, 2, True, 12, 6),
                                                     (6, -2, True, 4, 10), (12, 5, True, 12, 4)]])

    def test_a_tie_loses_an_opposed_roll(self):
        self.assert_rulings("stargrunt.opposed", [
            ({"second_die": 8}, dice, {"success": success})
            for dice, success in [([4, 4, 4], "failure"), ([5, 4, 4], "minor"), ([5, 5, 4], "major")]])

    def test_a_boundary_is_in_the_nearer_band(self):
        self.assert_rulings("stargrunt.range", [
            (fields, [], {"die": die}) for fields, die in [
                ({"range_m": 80}, 4), ({"range_m": 81}, 6), ({"range_m": 400}, 12), ({"range_m": 401}, 0),
                ({"range_m": 160, "sniper": True}, 4), ({"range_m": 100, "quality": "veteran"}, 4),
                ({"range_m": 160, "cover": "hard", "in_position": True}, 12),
                ({"range_m": 161, "cover": "hard", "in_position": True}, 0)]])

    def test_going_in_position_and_clearing_suppression(self):
        self.assert_least_to_pass("stargrunt.in-position", [({**REGULAR_2, "in_cover": True}, 3), (REGULAR_2, 5)])
        self.assert_least_to_pass("stargrunt.clear-suppression", [(REGULAR_2, 3)])

    def test_g7_a_fighting_position_eases_the_defence_to_a_floor(self):
        self.assert_least_to_pass("stargrunt.stand", [
            ({**REGULAR_2, "threat": threat, "in_works": works, "in_position": position, "floor_on_total": floor},
             least)
            for threat, works, position, floor, least in [
                (4, False, True, False, 7), (4, True, False, False, 6), (4, True, True, False, 5),
                (2, True, True, False, 4), (1, True, False, False, 4), (0, True, True, False, 3),
                (2, True, True, True, 3), (0, True, True, True, 2)]], "levels_lost", 0)

    def test_g7_and_daunts_the_attack(self):
        self.assert_least_to_pass("stargrunt.charge", [
            ({**REGULAR_2, "confidence": confidence, "against_works": works}, 3 + threat)
            for works, threats in ((False, (0, 1, 3)), (True, (1, 2, 4)))
            for confidence, threat in zip(("confident", "steady", "shaken"), threats)])

    def test_g10_suppressed_troops_test_for_final_fire_only_by_the_book(self):
        self.assert_rulings("stargrunt.final-fire", [({"suppression": 0}, [], {"passed": True}),
                                                     ({"suppression": 1}, [8], {"passed": False})])
        self.assert_least_to_pass("stargrunt.final-fire", [
            ({**REGULAR_2, "suppression": markers, "by_the_book": True}, 3 + markers) for markers in (1, 2, 3)])


class Vehicles(Case):
    def test_g2_the_odds_of_destruction(self):
        sums = [sum(dice) for dice in itertools.product(range(1, 13), repeat=3)]
        ways = {total: sums.count(total) for total in set(sums)}
        summed = sum(ways[a] * ways[b] for a in ways for b in ways if a > 2 * b) / 12 ** 6
        facts = {"impact_die": 12, "impact_times": 3, "armour": 3}
        self.assertAlmostEqual(chances("stargrunt.impact", "damage", **facts)["destroyed"], 30 / 144)
        self.assertAlmostEqual(chances("stargrunt.impact", "damage", **facts, summed=True)["destroyed"], summed)
        self.assertIn("20.8%  Destroyed", run("odds", "stargrunt.impact").stdout)
        self.assertIn(" 6.9%  Destroyed", run("odds", "stargrunt.impact", "summed=true").stdout)

    def test_g2_a_major_hit_doubles_the_dice_and_moves_are_summed_too(self):
        facts = {"impact_times": 3, "armour": 3, "major": True, "summed": True}
        self.assert_rulings("stargrunt.impact", [(facts, [2] * 5 + [last] + [2] * 3, {"damage": damage})
                                                 for last, damage in ((2, "disabled"), (3, "destroyed"))])
        self.assert_rulings("stargrunt.combat-move", [({}, [5, 2], {"inches": 10}),
                                                      ({"summed": True}, [5, 2], {"inches": 7})])
        self.assert_rulings("stargrunt.stealth-move", [({"summed": True, "pace": "fast"}, [4, 1], {"inches": 5}),
                                                       ({"summed": True, "pace": "slow"}, [4, 1], {"inches": 4})])

    def test_the_rulebooks_impact_example(self):
        facts = {"impact_die": 10, "impact_times": 1, "armour": 2, "major": True}
        self.assert_rulings("stargrunt.impact", [(facts, [roll, 4], {"damage": damage}) for roll, damage in [
            (4, "unharmed"), (7, "disabled"), (8, "disabled"), (9, "destroyed")]])

    def test_g3_the_sources_crew_on_every_roll(self):
        levels = ["broken"] * 2 + ["shaken"] * 2 + ["steady"] * 4
        facts = {"quality": "regular", "leadership": 1, "confidence": "steady", "casualty_threat": 1}
        self.assert_rulings("stargrunt.bail-out", [(facts, [roll], {"quality": "green", "confidence": level})
                                                   for roll, level in enumerate(levels, 1)])

    def test_g4_untrained_is_the_floor_and_infantry_keep_their_quality(self):
        self.assert_rulings("stargrunt.bail-out", [({"quality": "untrained"}, [4], {"quality": "untrained"}),
                                                   ({"infantry_trained": True}, [1], {"quality": "regular"})])

    def test_g5_the_number_to_beat(self):
        self.assert_rulings("stargrunt.crew-escape", [
            ({"weapon_size": 3, "major": major, "destroyed": destroyed, "armour_die": 12}, [roll, 4],
             {"target": target, "fate": "unhurt" if roll > target else "wounded"})
            for major, destroyed, target in [(False, False, 3), (False, True, 6), (True, False, 6), (True, True, 12)]
            for roll in (target, min(target + 1, 12))])
        self.assertEqual({fate: round(chance, 9) for fate, chance in chances(
            "stargrunt.crew-escape", "fate", weapon_size=3, major=True, destroyed=True, armour_die=12).items()},
            {"dead": 0.5, "wounded": 0.5})


class Trenches(Case):
    def test_g6_a_fighting_position_takes_the_place_of_other_cover(self):
        self.assert_rulings("stargrunt.cover", [
            ({"cover": "hard", "works": works, "from_above": above}, [], {"shifts": shifts})
            for works, above, shifts in [("open", False, 2), ("roofed", False, 2), ("open", True, 0),
                                         ("roofed", True, 1), ("none", True, 2)]])

    def test_g9_suppression_is_netted_against_cover_in_the_first_round(self):
        self.assert_rulings("stargrunt.close-combat", [
            ({"in_works": True, "suppression": 3, **fields}, [1, 1], {"defender_die": die}) for fields, die in [
                ({"suppression": 0}, 10), ({"suppression": 1}, 10), ({"suppression": 2}, 8), ({}, 6),
                ({"first_round": False}, 8), ({"in_works": False, "in_cover": True}, 10),
                ({"defender_quality": "untrained"}, 4), ({"defender_quality": "elite", "suppression": 2}, 12)]])


class Snipers(Case):
    def test_g18_the_two_tests_under_fire(self):
        self.assert_rulings("stargrunt.ip-reaction", [(REGULAR_2, dice, {"reaction": reaction}) for dice, reaction in [
            ([4], "carries-on"), ([3, 5], "cover-before-fire"), ([3, 4], "cover-after-fire")]])

    def test_g20_either_die_must_beat_the_range_die(self):
        self.assert_rulings("stargrunt.sniper-spot", [({}, dice, {"passed": passed}) for dice, passed in [
            ([3, 3, 3], False), ([4, 1, 3], True), ([1, 4, 3], True)]])

    def test_g20_the_band_is_the_snipers_doubled_whoever_looks(self):
        (answer,) = batch([("stargrunt.sniper-spot", {
            "quality": "veteran", "by_spotter": True, "spotter_quality": "green", "sensor_die": 10, "range_m": 200,
            "cover": "soft", "in_position": True}, [1, 1, 1])])
        self.assertEqual([die["faces"] for test in answer["trace"] for die in test["dice"]], [10, 6, 8])

    def test_g21_whom_the_shot_hits(self):
        self.assert_rulings("stargrunt.sniper-shot", [
            ({"spotted": spotted}, dice, {"hit": hit, "revealed": dice[0] == 1}) for spotted, dice, hit in [
                (True, [4, 4, 3], "chosen"), (False, [4, 4, 3], "random"), (True, [4, 3, 3], "random"),
                (False, [1, 4, 3], "random"), (True, [3, 3, 3], "miss"), (True, [1, 1, 1], "miss")]])

    def test_g26_the_sources_example_and_its_slip(self):
        facts = {"quality": "veteran", "cover": 1, "observer_quality": "regular"}
        self.assert_rulings("stargrunt.sniper-move", [
            ({**facts, "range_m": metres}, [7, 6], {"sniper_die": 12, "observer_die": die, "hidden": True})
            for metres, die in ((210 - 40, 8), (150, 10))])

    def test_facts_that_make_no_sense_are_refused(self):
        for ruling, fields, cause in [("stargrunt.charge", {"confidence": "broken"}, "do not charge"),
                                      ("stargrunt.stealth-move", {"move_die": 4}, "4 inches"),
                                      ("stargrunt.impact", {"impact_die": 7}, "Impact die")]:
            self.assertIn(cause, batch([(ruling, fields, [1, 1])])[0]["error"])
