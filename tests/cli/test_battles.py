"""From a contact to a scenario: what the campaign feeds to each ruling, and what it does with the results."""

import front
from front import contact, contest, element, first_day
from harness import Case, cards

FINISH = "asl.support\nasl.set-scenario\nasl.hand-out\n"
WHOLE_BATTLE = "asl.patrol\nasl.contest\n" + FINISH


def forces(game):
    return {force["name"]: force for force in game.show()["battles"][-1]["forces"]}


def facts(entry, ruling, key):
    return {card["subject"]: card["facts"][key] for card in cards(entry, ruling)}


class Battles(Case):
    def test_the_rulebooks_example(self):
        game = self.new("asl", contact("hasty-attack", "prepared-defence", "days=1")
                        + "asl.army side=Red works_percent=150\nasl.army side=Blue offensive_percent=20\nasl.patrol")
        game.overrule("2 strength=425")
        game.do("asl.contest")
        game.overrule("asl.surprise surprised=none degree=none")
        game.script("asl.support --dice 2,2,2,2,2,7,7,7,7,7\nasl.set-scenario")
        both = forces(game)
        self.assertEqual([both["Anton"][key] for key in ("attachment", "works", "san")],
                         [{"bpv": 119, "exchange_limit": 93}, 63, 5])
        # 280 x (10 + 10 + 20 - 27)%
        self.assertEqual([both["Able"][key] for key in ("attachment", "works", "san")],
                         [{"bpv": 36, "exchange_limit": 110}, 0, 2])

    def test_effective_tactics_come_from_the_campaign(self):
        game = self.new("asl", contact("hasty-attack", "prepared-defence", "tactics=10 partisan=true") + """
            asl.army side=Red home=true
            asl.set-piece unit=Able piece=6-6-7 count=31
            place.add name=Bois at=3000,5000 type=woods
            asl.patrol attacker=critical defender=failed""")
        skills = [card["result"]["skill"] for card in cards(game.do("asl.contest"), "asl.tactics-skill")]
        # Both made their intelligence by 12. Then: elite, prisoner, posture; and partisans at home, posture, cover.
        self.assertEqual(skills, [13 + 6 + 1 + 4 - 3, 10 + 6 + 2 + 3 + 1])

    def test_half_the_squads_are_no_majority(self):
        game = self.new("asl", contact("hasty-attack", "hasty-defence") + """
            asl.set-piece unit=Able piece=6-6-7 count=30
            asl.set-piece unit=Anton piece=4-3-6 count=29
            asl.patrol
            asl.contest
            asl.support --dice 3,3,3,4,4,3,3,3,4,4""")
        self.assertEqual(facts(game.do("asl.settle-purchases staff_buys=false"), "asl.san", "quality"),
                         {"Able": "mixed", "Anton": "conscript"})

    def test_san_over_6_comes_off_the_enemys(self):
        # Able starts from 4 and Anton from 5.
        for blue, red, sans in [(0, 2, [3, 6]), (4, 0, [6, 3]), (4, 2, [6, 5])]:
            with self.subTest(blue=blue, red=red):
                game = self.new("asl", contact("prepared-attack", "prepared-defence")
                                + f"asl.army side=Blue san_modifier={blue}\nasl.army side=Red san_modifier={red}\n"
                                + WHOLE_BATTLE)
                self.assertEqual([force["san"] for force in forces(game).values()], sans)

    def test_b10_the_posture_decides_who_attacks(self):
        battle = self.new("asl", contact("retreat", "pursuit") + WHOLE_BATTLE).show()["battles"][0]
        self.assertEqual([battle[key] for key in ("attacker", "attacker_edge", "meeting")], ["Red", "east", False])

    def test_b10_in_a_meeting_the_winner_of_surprise_lies_in_wait(self):
        for loser, ambusher, dummies in [("own", "Anton", 14), ("enemy", "Able", 15)]:
            with self.subTest(loser):
                game = self.new("asl", contact("hasty-attack", "recon-in-force"))
                contest(game, loser, "surprise")
                game.script(FINISH)
                self.assertEqual({name: (force["dummies"], force["special_squads"])
                                  for name, force in forces(game).items() if force["dummies"]},
                                 {ambusher: (dummies, 3)})

    def test_an_attacker_fortifies_only_if_it_starts_on_the_boards(self):
        for degree, works in [("none", 0), ("total", 30)]:
            with self.subTest(degree):
                game = self.new("asl", contact("hasty-attack", "retreat") + "asl.element unit=Able days=4")
                contest(game, "enemy", degree)
                game.script(FINISH)
                self.assertEqual(forces(game)["Able"]["works"], works)

    def test_a_stand_off_has_no_battle_and_lets_a_retreat_go_on(self):
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", "objective=0,900"),
                                         element("Anton", "Red", "2000,0", "posture=retreat objective=6000,0"))
                        + "asl.march")
        self.assertIn("No battle", game.json("advance")["text"])
        game.run("advance")
        self.assertEqual(game.positions(), {"Able": [0, 0], "Anton": [6000, 0]})
        self.assertEqual(game.scenarios(), [])

    def test_the_referee_may_order_a_battle_at_a_stand_off(self):
        game = self.new("asl", contact("hasty-defence", "retreat") + "asl.stand-off battle=second\n" + WHOLE_BATTLE)
        self.assertEqual(game.show()["battles"][0]["attacker"], "Red")
        self.assertEqual(forces(game)["Anton"]["posture"], "hasty-attack")

    def test_a_contact_after_sunset_is_fought_at_night(self):
        order = "posture=hasty-attack objective=4000,0 depart=22:00 by_night=true"
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", order), element("Anton", "Red", "4000,0", ""))
                        + "asl.march\n" + WHOLE_BATTLE)
        self.assertTrue(game.show()["battles"][0]["night"])
        self.assertEqual(forces(game)["Anton"]["san"], 4)

    def test_a_contact_ends_when_one_of_its_units_leaves_and_the_other_marches_on(self):
        for leaving in ("unit.remove unit=Anton", "unit.lift unit=Anton", "side.remove side=Red"):
            with self.subTest(leaving):
                able = element("Able", "Blue", "0,0", "posture=hasty-attack objective=4000,0")
                game = self.new("asl", first_day(able, element("Anton", "Red", "4000,0", "")) + "asl.march\n" + leaving)
                self.assertEqual(game.json("advance")["text"], "Day 2 begins")
                self.assertEqual(game.positions()["Able"], [4000, 0])

    def test_the_journal_counts_contacts_that_come_at_once(self):
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", ""), element("Anton", "Red", "2000,0", ""),
                                         element("Berta", "Red", "0,2000", "")))
        self.assertIn("2 contacts at once", game.do("asl.march")["text"])

    def test_a_sheet_outlasts_its_units(self):
        game = self.new("asl", contact("hasty-attack", "hasty-defence") + WHOLE_BATTLE + "unit.remove unit=Anton")
        self.assertEqual(forces(game)["Anton"]["posture"], "hasty-defence")

    def test_a_battle_can_be_called_off_even_when_its_scenario_is_set(self):
        game = self.new("asl", contact("hasty-attack", "hasty-defence")
                        + "asl.patrol\nasl.contest\nasl.support\nasl.set-scenario\nasl.call-off")
        self.assertEqual(game.scenarios() + game.scenarios("--as", "Red"), [])
        self.assertEqual(game.json("advance")["text"], "Day 2 begins")

    def test_orders_wait_until_the_contact_is_settled(self):
        game = self.new("asl", contact("hasty-attack", "hasty-defence"))
        self.refused(game, "Anton is in contact", "do", "asl.order", "unit=Anton", "posture=retreat")
        game.script(WHOLE_BATTLE + "asl.result\nasl.order unit=Anton posture=retreat objective=7000,5000\nasl.march")
        self.assertEqual(game.positions()["Anton"], [7000, 5000])

    def test_enemies_close_before_dawn_clash_at_sunrise_unless_ordered_out_by_night(self):
        for order, time, night in (("", "07:30", False), ("by_night=true", "06:00", True)):
            with self.subTest(order):
                game = self.new("asl", first_day(element("Able", "Blue", "0,0", f"posture=hasty-attack {order}"),
                                                 element("Anton", "Red", "2000,0", "")) + front.CLEAR_WEATHER)
                game.overrule("sun.times sunrise=07:30")
                game.script("asl.march\n" + WHOLE_BATTLE)
                self.assertEqual((game.show()["time"], game.show()["battles"][0]["night"]), (time, night))


class LaterDays(Case):
    def days_at_support(self, game):
        game.script("asl.patrol\nasl.contest")
        return facts(game.do("asl.support"), "asl.fortifications", "days")["Anton"]

    def test_days_in_position_count_up_until_a_move(self):
        quiet = self.new("asl", first_day(element("Able", "Blue", "0,0", "posture=hasty-attack"),
                                          element("Anton", "Red", "5000,0", "", "days=2"))
                         + ("asl.march\n" + front.NEXT_MORNING) * 2 + "asl.order unit=Able objective=5000,0")
        for move, days in [("", 4), ("unit.move unit=Anton to=5100,0", 0), ("map.rotate degrees=33", 4),
                           ("asl.order unit=Anton via=5100,0 objective=5000,0", 0)]:
            with self.subTest(move):
                game = quiet.copy("copy")
                game.script(move + "\nasl.march")
                self.assertEqual(self.days_at_support(game), days)

    def test_b9_the_day_after_a_battle(self):
        game = self.new("asl", contact("prepared-attack", "prepared-defence", "days=5") + WHOLE_BATTLE
                        + "asl.result\nasl.march\n" + front.NEXT_MORNING + "asl.march\nasl.patrol")
        self.assertTrue(cards(game.do("asl.contest"), "asl.surprise")[0]["facts"]["in_contact"])
        support = game.do("asl.support")
        self.assertEqual(facts(support, "asl.fortifications", "days")["Anton"], 1)
        self.assertEqual(facts(game.do("asl.settle-purchases"), "asl.san", "fought_before"),
                         {"Able": True, "Anton": True})

    def test_o9_intelligence_improves_one_step_after_each_day_of_combat(self):
        def next_morning():
            game.script("asl.march\n" + front.CLEAR_WEATHER)
            return facts(game.do("asl.update-intelligence"), "asl.estimate", "accuracy")

        game = self.new("asl", contact("hasty-attack", "hasty-defence")
                        + "asl.gather-intelligence side=Blue --dice 5,5,5,50\n" + WHOLE_BATTLE
                        + "asl.result\nunit.move unit=Able to=19000,5000")
        self.assertEqual(next_morning(), {"Blue": "within-10", "Red": "exact"})
        game.do("asl.issue-orders")
        self.assertEqual(next_morning(), {"Blue": "within-10", "Red": "exact"})
        game.script("asl.issue-orders\nunit.move unit=Able to=1000,5000\nasl.march\nasl.patrol")
        self.assertEqual(facts(game.do("asl.contest"), "asl.tactics-skill", "intelligence_margin"),
                         {"Able": 3, "Anton": 12})

    def test_o8_what_is_told_of_vehicles(self):
        game = self.new("asl", contact("hasty-attack", "hasty-defence")
                        + "asl.set-piece unit=Anton piece=Panther count=4")
        # Against Strategy 13, with the error die in the middle.
        for dice, modifier, ending in [("3,3,4", 0, "BPV, with some 4 vehicles (Panther)"),
                                       ("5,5,5", 0, "BPV, with vehicles"), ("5,5,5", -4, "BPV")]:
            game.do(f"asl.gather-intelligence side=Blue modifier={modifier} --dice {dice},50")
            self.assertEqual(game.journal("--as", "Blue")[-1][-len(ending):], ending)
