"""Fire, wrecks and close assaults in a Stargrunt battle. Every die is given, and every die given must be used."""

import shlex

from harness import Case, cards, dice_of

FIELD = """
side.add name=Blue
side.add name=Red
stargrunt.options snap_fire=false
stargrunt.add name=Rifles side=Blue at=100,100
stargrunt.add name=Sniper side=Blue at=100,300 pattern=sniper-team quality=veteran
stargrunt.add name=Gun side=Blue at=100,400 pattern=tank
stargrunt.add name=Foe side=Red at=200,100
stargrunt.add name=Tank side=Red at=400,400 pattern=tank leadership=1 confidence=steady
"""
NO_DIVING = "stargrunt.options ip_reaction=false\n"


class Battle(Case):
    def start(self, script=""):
        self.game = self.new("stargrunt", FIELD + script)

    def play(self, line, *dice):
        """Each argument after the first is one card's dice."""
        faces = ",".join(str(face) for card in dice for face in card)
        entry = self.game.json("do", *shlex.split("stargrunt." + line), *(["--dice", faces] if faces else []))
        self.assertEqual([dice_of(card) for card in entry["rulings"]], list(dice))
        return entry

    def assert_troops(self, name, **expected):
        troops = self.troops(name)
        self.assertEqual({key: troops[key] for key in expected}, expected)

    def troops(self, name):
        shown = self.game.show()
        (unit,) = [unit for unit in shown["units"] if unit["name"] == name]
        (troops,) = [troops for troops in shown["troops"] if troops["unit"] in (name, unit["id"])]
        return {**troops, "at": unit["at"]}

    def refuse(self, line, cause):
        self.refused(self.game, cause, "do", *shlex.split("stargrunt." + line))


def kinds_of_dice(entry, ruling):
    return [die["faces"] for test in cards(entry, "stargrunt." + ruling)[0]["trace"] for die in test["dice"]]


def order(entry):
    return [card["ruling"].removeprefix("stargrunt.") for card in entry["rulings"]]


class Fire(Battle):
    def test_a_squads_fire_from_the_map_to_the_confidence_test(self):
        self.start(NO_DIVING)
        # Seven rifles make a D12, and 10 inches is the second band. 13 over a D6 is two hits, and a third on a 1.
        entry = self.play("fire unit=Rifles", [5, 6, 2, 4], [2], [7, 3, 5], [4, 3, 1], [5])
        self.assertEqual(kinds_of_dice(entry, "infantry-fire"), [8, 12, 8, 6])
        self.assertEqual(entry["text"], "Rifles fired on Foe at 10″")
        self.assert_troops("Foe", figures=6, dead=1, wounded=1, untreated=1, suppression=1, confidence="steady")
        self.assertEqual([weapon["shots"] for weapon in self.troops("Rifles")["elements"]], [1, 1])
        self.refuse("fire unit=Rifles", "has fired this turn")

    def test_each_side_is_told_its_own_part_and_no_enemy_name(self):
        self.start(NO_DIVING)
        self.play("fire unit=Rifles", [5, 5, 2, 4], [], [7, 3, 5], [1, 3], [8])
        self.assertEqual(self.game.journal("--as", "Blue")[-1], "Rifles fired at a range of 10″")
        self.assertEqual(self.game.journal("--as", "Red")[-2:],
                         ["Foe was fired on, and suppressed", "Foe took casualties: 1 dead"])

    def test_one_element_fires_alone_at_a_typed_range(self):
        self.start(NO_DIVING)
        entry = self.play("fire unit=Rifles element=2 range=24.1", [1, 1, 1])
        self.assertEqual(kinds_of_dice(entry, "infantry-fire"), [8, 8, 10])
        self.assertEqual([weapon["shots"] for weapon in self.troops("Rifles")["elements"]], [0, 1])
        self.assert_troops("Foe", suppression=0)

    def test_a_tank_uses_its_gun_on_infantry_only_beyond_its_machine_gun(self):
        self.start(NO_DIVING)
        for inches, shots in ((40, [0, 1]), (41, [1, 0])):
            self.play(f"fire unit=Gun target=Foe range={inches}", [1, 1, 1])
            self.assertEqual([weapon["shots"] for weapon in self.troops("Gun")["elements"]], shots)
            self.game.run("undo")

    def test_g6_a_trench_shifts_the_range_and_armour_dice_except_from_above(self):
        self.start(NO_DIVING + "stargrunt.troops unit=Foe works=open cover=soft motivation=high")
        entry = self.play("fire unit=Rifles element=1", [5, 5, 1], [], [1, 1])
        self.assertEqual((kinds_of_dice(entry, "infantry-fire")[-1], kinds_of_dice(entry, "wound")), (10, [10, 10]))
        entry = self.play("fire unit=Rifles element=2 from_above=true", [3, 3, 1], [], [1, 1])
        self.assertEqual((kinds_of_dice(entry, "infantry-fire")[-1], kinds_of_dice(entry, "wound")), (6, [10, 6]))

    def test_g6_a_roof_and_a_position_each_shift_armour_against_a_burst(self):
        self.start("stargrunt.troops unit=Foe works=roofed in_position=true")
        # The first suppression is threat 1, and artillery adds 1.
        entry = self.play("bombard unit=Foe hits=1", [1, 1], [4])
        self.assertEqual(kinds_of_dice(entry, "wound"), [8, 10])
        self.assert_troops("Foe", suppression=1, confidence="steady")

    def test_g18_cover_before_the_fire_counts_against_it(self):
        self.start()
        entry = self.play("fire unit=Rifles", [3, 5], [5], [1, 1, 1, 1])
        self.assertEqual(order(entry), ["ip-reaction", "in-position", "infantry-fire"])
        self.assertEqual(kinds_of_dice(entry, "infantry-fire")[-1], 8)
        self.assert_troops("Foe", in_position=True, activated=False)

    def test_g18_cover_after_even_useless_fire_can_fail(self):
        self.start()
        entry = self.play("fire unit=Rifles range=50 overrule=true", [3, 4], [], [4])
        self.assertEqual(order(entry), ["ip-reaction", "infantry-fire", "in-position"])
        self.assert_troops("Foe", in_position=False)

    def test_g19_suppressed_troops_may_choose_cover_and_those_in_position_do_not_test(self):
        self.start("stargrunt.troops unit=Foe suppression=2")
        self.play("fire unit=Rifles element=1 seeks_cover=true", [8, 8], [8], [1, 1, 1])
        self.assert_troops("Foe", in_position=True, activated=False)
        self.assertEqual(order(self.play("fire unit=Rifles element=2", [1, 1, 1])), ["infantry-fire"])

    def test_g19_trying_for_cover_ends_a_move(self):
        self.start("stargrunt.overwatch unit=Rifles\nstargrunt.move unit=Foe to=200,150")
        self.play("overwatch-fire unit=Rifles", [8], [1, 1], [1, 1, 1, 1], [1])
        self.play("carry-on")
        self.assert_troops("Foe", at=[200, 100])

    def test_shots_that_cannot_be_made(self):
        self.start("stargrunt.add name=Lurker side=Red at=150,300 pattern=sniper-team\nstargrunt.hide unit=Lurker")
        for line, cause in [("fire unit=Rifles target=Gun", "not an enemy"),
                            ("fire unit=Rifles range=41", "past a D12"),
                            ("fire unit=Rifles target=Lurker", "must be spotted"),
                            ("fire unit=Rifles element=3", "no weapon number 3"), ("snipe unit=Rifles", "sniper rifle"),
                            ("fire unit=Sniper element=1", "with Snipe"),
                            ("assault unit=Rifles target=Tank", "on foot"),
                            ("assault unit=Rifles range=25", "24″ at the very most"),
                            ("fight-on unit=Rifles", "not in contact"), ("abandon unit=Rifles", "not a vehicle"),
                            ("passengers unit=Foe", "disabled or destroyed")]:
            self.refuse(line, cause)


class Wrecks(Battle):
    def knock_out_the_sources_tank(self, *last):
        """A missile destroys it; the leader and one more get out, and the third is killed."""
        return self.play("hit-vehicle unit=Tank", [7, 1], [3], [3], [2, 1], *last)

    def start(self, script=""):
        super().start(script + "\nstargrunt.troops unit=Tank vehicle_armour=1")

    def test_g3_the_sources_example(self):
        self.start()
        before = self.game.state()
        for roll, confidence in ((5, "steady"), (4, "shaken"), (2, "broken")):
            entry = self.knock_out_the_sources_tank([roll])
            self.assertEqual(kinds_of_dice(entry, "bail-out"), [8])
            self.assert_troops("Tank crew", type="squad", figures=2, quality="green", leadership=1,
                               confidence=confidence)
            self.assert_troops("Tank", damage="destroyed", figures=0, dead=1)
            self.game.run("undo")
        self.assertEqual(self.game.state(), before)

    def test_g3_no_test_counts_as_no_threat(self):
        self.start("stargrunt.troops unit=Tank motivation=high")
        self.knock_out_the_sources_tank([4])
        self.assert_troops("Tank crew", confidence="steady")

    def test_g4_the_drop_ends_with_the_battle(self):
        self.start()
        self.knock_out_the_sources_tank([5])
        self.play("finish")
        self.assert_troops("Tank crew", quality="regular")

    def test_g4_infantry_trained_crews_test_but_keep_their_quality(self):
        self.start("stargrunt.troops unit=Tank infantry_trained=true")
        self.knock_out_the_sources_tank([4])
        self.assert_troops("Tank crew", quality="regular", confidence="shaken", demoted=False)

    def test_g4_not_passengers_nor_the_crew_of_an_immobilised_vehicle(self):
        self.start("stargrunt.troops unit=Foe figures=2\nstargrunt.troops unit=Gun damage=immobilised")
        self.knock_out_the_sources_tank([5])
        entry = self.play("passengers unit=Foe", [3], [2, 6], [4])
        self.assertEqual(order(entry), ["crew-escape", "crew-escape", "under-fire"])
        self.assert_troops("Foe", figures=1, wounded=1, quality="regular", confidence="confident")
        self.play("abandon unit=Gun")
        self.assert_troops("Gun crew", figures=3, quality="regular")

    def test_with_the_rule_off_a_crew_takes_only_the_usual_test(self):
        self.start("stargrunt.options bail_out=false")
        self.assertEqual(order(self.knock_out_the_sources_tank([3]))[-1], "under-fire")
        self.assert_troops("Tank crew", quality="regular", confidence="steady")

    def test_g5_a_major_hit_by_a_gun_with_the_rule_on_and_off(self):
        self.start()
        for switch, target in (("true", 12), ("false", 6)):
            self.game.do(f"stargrunt.options major_impact={switch}")
            entry = self.play("fire unit=Gun target=Tank", [4, 4, 3], [5, 1], [4, 1], [4, 4], [4, 4])
            self.assertEqual({card["result"]["target"] for card in cards(entry, "stargrunt.crew-escape")}, {target})
            self.assert_troops("Tank", damage="destroyed", figures=0, dead=1, wounded=2)
            self.game.run("undo")
        self.assertNotIn("Tank crew", self.game.positions())

    def test_g2_the_switch_reaches_impact_and_armour(self):
        self.start("stargrunt.options summed_dice=true")
        self.play("fire unit=Gun target=Tank", [4, 3, 3], [1, 2, 3, 6])
        self.assert_troops("Tank", damage="unharmed", suppression=0)

    def test_bullets_bounce_off_a_tank(self):
        self.start()
        self.assertEqual(order(self.play("fire unit=Foe target=Gun range=5", [8, 12, 1])), ["vehicle-fire"])


class Assault(Battle):
    def start(self, script=""):
        super().start(NO_DIVING + "stargrunt.troops unit=Rifles figures=4\n"
                      "stargrunt.troops unit=Foe figures=2 works=open\n" + script)

    def test_g7_the_charge_is_harder_only_with_the_rule_on(self):
        self.start()
        self.play("assault unit=Rifles", [3])
        self.assert_troops("Rifles", at=[100, 100], actions=1)
        self.game.run("undo")
        self.game.do("stargrunt.options fighting_positions=false")
        self.play("assault unit=Rifles", [3], [4], [5])
        self.assert_troops("Rifles", at=[200, 100], actions=0)
        self.assert_troops("Foe", at=[260, 100], confidence="steady", works="none")

    def test_g9_the_first_round_in_a_suppressed_trench_and_then_the_second(self):
        self.start("stargrunt.troops unit=Foe suppression=3")
        # Odds of 2, less 1 for the trench, and leadership 2: a 4 holds.
        entry = self.play("assault unit=Rifles", [4], [4], [5], *[[2, 2]] * 4)
        self.assertEqual(kinds_of_dice(entry, "close-combat"), [8, 6])
        entry = self.play("fight-on unit=Rifles", [5, 2, 1], [5, 2, 3])
        self.assertEqual(kinds_of_dice(entry, "close-combat")[:2], [8, 8])
        self.assert_troops("Foe", figures=0, dead=1, wounded=1)
        self.assert_troops("Rifles", works="open")

    def test_the_side_that_loses_its_nerve_falls_back(self):
        self.start()
        self.play("assault unit=Rifles", [4], [4], [5], [1, 2, 3], [1, 2, 5], [2, 2], [2, 2], [3])
        self.assert_troops("Rifles", figures=3, wounded=1, confidence="steady", at=[120, 100])

    def test_g11_a_retreat_draws_snap_fire_and_cannot_be_stopped(self):
        self.start("stargrunt.options snap_fire=true")
        self.play("assault unit=Rifles", [4], [5])
        self.play("carry-on", [4], [1, 2, 3], [1, 2, 5], [2, 2], [2, 2], [3])
        self.assertIn(("snap-fire", "Foe"), [(each["type"], each["unit"]) for each in self.game.show()["interrupts"]])
        self.game.do("stargrunt.options suppression_halts=true")
        self.play("snap-fire unit=Foe", [5], [4, 1, 1, 2], [8])
        self.assert_troops("Rifles", suppression=1, at=[160, 100])
        self.refuse("halt", "cannot choose to stop")
        self.play("carry-on")
        self.assert_troops("Rifles", at=[120, 100])
        self.game.run("check")

    def test_g11_only_troops_who_do_charge_draw_snap_fire_and_short_of_the_trench(self):
        self.start("stargrunt.options snap_fire=true")
        self.play("assault unit=Rifles", [3])
        self.assertEqual(self.game.show()["interrupts"], [])
        self.game.run("undo")
        self.play("assault unit=Rifles", [4], [5])
        self.assertEqual([each["range_m"] for each in self.game.show()["interrupts"] if each["unit"] == "Foe"], [30])

    def test_g11_a_charge_is_caught_only_as_far_as_it_rolled_and_may_stop_there(self):
        self.start("stargrunt.options snap_fire=true")
        # Two moves of 2 inches, out of 10.
        self.play("assault unit=Rifles", [4], [1], [1])
        self.play("snap-fire unit=Foe", [5], [1, 1, 1, 4])
        self.play("halt")
        self.assert_troops("Rifles", at=[140, 100])
        self.game.run("undo")
        self.play("carry-on", [4], [], [1, 1, 1, 1])
        self.assert_troops("Rifles", at=[140, 100])

    def test_an_unopposed_charge_does_not_wait_and_the_next_step_is_to_fight_on(self):
        self.start("stargrunt.options snap_fire=true")
        self.play("assault unit=Rifles unopposed=true", [4], [4], [5], *[[2, 2]] * 4)
        self.game.run("advance")
        self.assertIn("Rifles and Foe fought another round", self.game.journal())

    def test_g2_power_armour_doubles_one_die_even_when_dice_are_summed(self):
        self.start("stargrunt.options summed_dice=true\nstargrunt.troops unit=Rifles armour_die=10")
        self.play("assault unit=Rifles", [4], [6], [5, 5], [3, 5, 1], [3, 5, 1])
        self.assert_troops("Foe", dead=2)

    def test_g10_a_charge_that_falls_short_is_fired_on(self):
        self.start()
        entry = self.play("assault unit=Rifles", [4], [4], [2], [], [1, 1, 1, 1], [1])
        self.assertEqual(order(entry)[2:], ["combat-move", "final-fire", "infantry-fire", "combat-move"])
        self.assertEqual(cards(entry, "stargrunt.infantry-fire")[0]["facts"]["range_m"], 60)
        self.assert_troops("Rifles", at=[160, 100])

    def test_g10_but_by_suppressed_troops_only_if_the_books_rule_is_chosen(self):
        self.start("stargrunt.troops unit=Foe suppression=1")
        self.play("assault unit=Rifles", [4], [4], [2], [], [1])
        self.game.run("undo")
        self.game.do("stargrunt.options book_final_fire=true")
        self.play("assault unit=Rifles", [4], [4], [2], [4], [1, 1, 1, 1], [1])

    def test_g8_the_referee_gives_the_threat_of_a_vehicle(self):
        self.start("stargrunt.troops unit=Foe in_position=true")
        self.play("face-vehicle unit=Foe threat=5", [6])
        self.assert_troops("Foe", confidence="confident")
        self.play("face-vehicle unit=Foe threat=5 overrun=true", [5])
        self.assert_troops("Foe", confidence="steady")


class Snipers(Battle):
    def start(self, script=""):
        super().start(NO_DIVING + "stargrunt.troops unit=Sniper spotter_quality=green spotter_sensor_die=10\n" + script)

    def test_g22_a_pair_spots_with_the_spotters_dice_and_fires_in_one_action(self):
        self.start()
        entry = self.play("snipe unit=Sniper target=Foe", [5, 1, 4], [5, 5, 4], [7, 3], [5])
        self.assertEqual((kinds_of_dice(entry, "sniper-spot"), kinds_of_dice(entry, "sniper-shot")),
                         ([10, 6, 6], [10, 10, 6]))
        self.assertTrue(cards(entry, "stargrunt.under-fire")[0]["facts"]["leader_hit"])
        self.assert_troops("Foe", dead=1, suppression=1, confidence="steady")
        self.assert_troops("Sniper", actions=1)
        self.refuse("snipe unit=Sniper target=Foe", "has fired this turn")

    def test_g22_with_his_spotter_wounded_he_spots_apart_and_shoots_worse(self):
        self.start("stargrunt.troops unit=Sniper figures=1 wounded=1")
        self.assertEqual(kinds_of_dice(self.play("pick-target unit=Sniper target=Foe", [5, 1, 4]), "sniper-spot"),
                         [8, 10, 6])
        entry = self.play("snipe unit=Sniper spares_leader=true", [5, 5, 4], [7, 3], [5])
        self.assertEqual(kinds_of_dice(entry, "sniper-shot"), [10, 8, 6])
        self.assert_troops("Foe", dead=1, confidence="confident")
        self.assert_troops("Sniper", actions=0, picked=None)

    def test_g20_a_pick_does_not_outlast_the_activation(self):
        self.start("stargrunt.troops unit=Sniper figures=1")
        self.play("pick-target unit=Sniper target=Foe", [5, 1, 4])
        self.play("next-turn")
        entry = self.play("snipe unit=Sniper target=Foe", [5, 5, 4], [1, 3], [8])
        self.assertEqual(cards(entry, "stargrunt.sniper-shot")[0]["result"]["hit"], "random")

    def test_g21_a_miss_suppresses_and_a_one_gives_him_away(self):
        self.start("stargrunt.hide unit=Sniper")
        for quality, hidden in ((2, True), (1, False)):
            self.play("snipe unit=Sniper target=Foe", [1, 1, 4], [quality, 2, 4], [8])
            self.assert_troops("Foe", suppression=1, figures=8)
            self.assert_troops("Sniper", hidden=hidden)
            self.game.run("undo")

    def test_with_both_rules_off_he_needs_no_spot_and_loses_no_firepower(self):
        self.start("stargrunt.troops unit=Sniper figures=1\n"
                   "stargrunt.options spotters=false sniper_identification=false")
        entry = self.play("snipe unit=Sniper target=Foe", [5, 10, 4], [1, 3], [8])
        self.assertEqual(cards(entry, "stargrunt.sniper-shot")[0]["result"]["hit"], "chosen")

    def test_the_spotter_takes_up_the_rifle(self):
        self.start()
        self.play("bombard unit=Sniper hits=1", [8, 1, 1], [6])
        self.assert_troops("Sniper", figures=1, quality="green", sensor_die=10)
