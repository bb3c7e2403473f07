"""A Stargrunt battle: activations, interrupts and hidden movement. Units are Regular with leadership 2 unless a test
says otherwise, so a test at threat level 0 needs a 3 and one at level 2 needs a 5."""

import collections
import math

from harness import Case, cards, dice_of
from test_dispatch_secrecy import dispatch

# Fire that rolls only ones does nothing at all.
MISS = ",1" * 12

FIELD = """
stargrunt.options ip_reaction=false
side.add name=Blue
side.add name=Red
stargrunt.add name=Able side=Blue at=100,100
stargrunt.add name=Baker side=Blue at=100,200
stargrunt.add name=Guards side=Red at=220,100
"""
SNIPER = "stargrunt.add name=Heron side=Red pattern=sniper-team quality=veteran cover=soft at=310,200\n" \
         "stargrunt.hide unit=Heron\n"
WATCH = "stargrunt.overwatch unit=Guards\n"
SAW_WATCH = "stargrunt.overwatch unit=Guards element=2\n"


def troops(game, name):
    shown = game.show()
    unit = next(unit for unit in shown["units"] if unit["name"] == name)
    return {**next(each for each in shown["troops"] if each["unit"] == unit["id"]), "at": unit["at"]}


def watching(game, name="Guards"):
    return [element["overwatch"] for element in troops(game, name)["elements"]]


def offered(game):
    return [(chance["type"], chance["unit"], chance["element"]) for chance in game.show()["interrupts"]]


def rulings(entry):
    return [card["ruling"].removeprefix("stargrunt.") for card in entry["rulings"]]


def faces_of(entry, ruling):
    return [die["faces"] for card in cards(entry, "stargrunt." + ruling) for test in card["trace"]
            for die in test["dice"]]


class Table(Case):
    def field(self, script=""):
        return self.new("stargrunt", FIELD + script)

    def forbids(self, game, why, line):
        self.refused(game, why, "script", stdin=line)


class Actions(Table):
    def test_a_unit_has_two_actions_and_the_referee_can_overrule(self):
        game = self.field("stargrunt.communicate unit=Able\n" * 2)
        self.forbids(game, "no action left", "stargrunt.reorganise unit=Able")
        entry = game.do("stargrunt.reorganise unit=Able overrule=true")
        self.assertIn("overruled", str(entry["details"]))

    def test_sides_alternate_and_the_turn_clears_only_its_own_marks(self):
        game = self.field("stargrunt.troops unit=Baker suppression=2 in_position=true\n")
        sides = []
        for line in ("stargrunt.fire unit=Able target=Guards --dice 1" + MISS, "stargrunt.end-activation", WATCH,
                     "stargrunt.end-activation"):
            game.do(line)
            sides.append(game.show()["table"]["side_up"])
        self.assertEqual(sides, ["Blue", "Red", "Red", "Blue"])
        game.do("stargrunt.next-turn")
        able, baker = troops(game, "Able"), troops(game, "Baker")
        self.assertEqual((able["activated"], [each["shots"] for each in able["elements"]]), (False, [0, 0]))
        self.assertEqual((baker["suppression"], baker["in_position"]), (2, True))

    def test_suppression_forbids_moving_until_a_roll_above_leadership_clears_it(self):
        game = self.field("stargrunt.troops unit=Able suppression=1\nstargrunt.clear-suppression unit=Able --dice 2\n")
        self.forbids(game, "It is suppressed", "stargrunt.move unit=Able to=110,100")
        game.do("stargrunt.clear-suppression unit=Able --dice 3")
        self.assertEqual(troops(game, "Able")["suppression"], 0)

    def test_going_in_position_is_easier_in_cover_and_moving_off_needs_a_test(self):
        game = self.field("""stargrunt.go-in-position unit=Baker --dice 4
                             stargrunt.troops unit=Able cover=soft
                             stargrunt.go-in-position unit=Able --dice 3
                             stargrunt.move unit=Able to=60,100 unseen=true --dice 4""")
        self.assertFalse(troops(game, "Baker")["in_position"])
        self.assertEqual([troops(game, "Able")[key] for key in ("in_position", "at", "actions")], [True, [100, 100], 0])

    def test_nerve_limits_where_a_unit_goes(self):
        game = self.field("stargrunt.troops unit=Able confidence=shaken\nstargrunt.troops unit=Baker confidence=routed")
        self.forbids(game, "only withdraw", "stargrunt.move unit=Baker to=150,200")
        self.forbids(game, "off the edge", "stargrunt.combat-move unit=Baker to=-5,200")
        self.assertEqual(game.do("stargrunt.move unit=Able to=150,100 --dice 4")["text"], "Able would not move")
        self.assertEqual(rulings(game.do("stargrunt.move unit=Able to=50,100 unseen=true")), [])


class SnapFire(Table):
    def test_g11_success_spends_the_activation_and_the_sides_turn(self):
        game = self.field("stargrunt.add name=Others side=Red at=220,200\nstargrunt.move unit=Able to=160,100")
        self.assertEqual(offered(game), [("snap-fire", "Guards", 0), ("snap-fire", "Others", 0)])
        self.forbids(game, "in the middle of an action", "stargrunt.communicate unit=Able")
        self.assertIn("infantry-fire", rulings(game.do("stargrunt.snap-fire unit=Guards at=130,140 --dice 5" + MISS)))
        self.assertEqual((offered(game), troops(game, "Able")["at"]), ([], [130, 100]))
        game.script("stargrunt.carry-on\nstargrunt.move unit=Able to=170,100")
        self.assertEqual(troops(game, "Able")["at"], [170, 100])
        self.assertEqual(game.show()["table"]["side_up"], "Blue")
        self.forbids(game, "no action left", "stargrunt.communicate unit=Guards")

    def test_g11_failure_costs_nothing_but_there_is_no_retry(self):
        game = self.field("stargrunt.move unit=Able to=110,100")
        self.assertEqual(rulings(game.do("stargrunt.snap-fire unit=Guards --dice 4")), ["snap-fire"])
        self.forbids(game, "not offered", "stargrunt.snap-fire unit=Guards")
        self.assertFalse(troops(game, "Guards")["activated"])
        game.script("stargrunt.carry-on\nstargrunt.move unit=Able to=120,100")
        self.assertEqual(offered(game), [("snap-fire", "Guards", 0)])

    def test_g11_who_cannot_try(self):
        for script in ("stargrunt.troops unit=Guards suppression=1\nstargrunt.move unit=Able to=110,100",
                       "stargrunt.communicate unit=Guards\nstargrunt.move unit=Able to=110,100",
                       "stargrunt.options snap_fire=false\nstargrunt.move unit=Able to=110,100",
                       "stargrunt.reorganise unit=Able"):
            with self.subTest(script):
                self.assertEqual(offered(self.field(script)), [])

    def test_g12_a_suppressed_target_may_finish_its_move_but_no_more(self):
        for option, choice, end in (("false", "carry-on", 160), ("false", "halt", 130), ("true", "carry-on", 130)):
            with self.subTest(halts=option, choice=choice):
                game = self.field(f"""stargrunt.options suppression_halts={option}
                                      stargrunt.troops unit=Able motivation=high
                                      stargrunt.move unit=Able to=160,100
                                      stargrunt.snap-fire unit=Guards at=130,100 --dice 5,4{MISS}
                                      stargrunt.{choice}""")
                self.assertEqual([troops(game, "Able")[key] for key in ("at", "suppression")], [[end, 100], 1])
                self.forbids(game, "It is suppressed", "stargrunt.move unit=Able to=170,100")


class Overwatch(Table):
    def test_g13_what_may_come_before_and_after_setting_it(self):
        game = self.field(SAW_WATCH)
        self.forbids(game, "may only reorganise, communicate or transfer", "stargrunt.move unit=Guards to=230,100")
        game.do("stargrunt.overwatch unit=Guards element=1")
        self.assertEqual((watching(game), troops(game, "Guards")["actions"]), ([True, True], 0))

        game = self.field("stargrunt.fire unit=Guards element=2 target=Able --dice 1" + MISS)
        self.forbids(game, "has fired this turn", SAW_WATCH)
        game.do(WATCH)
        self.assertEqual(watching(game), [True, False])

    def test_g13_it_lasts_until_the_unit_activates_or_is_suppressed(self):
        game = self.field(WATCH + "stargrunt.next-turn")
        self.assertEqual(watching(game), [True, True])
        other = game.copy("suppressed")
        game.do("stargrunt.activate unit=Guards")
        other.script(f"""stargrunt.troops unit=Guards motivation=high
                         stargrunt.fire unit=Able target=Guards
                         stargrunt.carry-on --dice 4{MISS}""")
        self.assertEqual((watching(game), watching(other)), ([False, False], [False, False]))

    def test_g14_any_action_in_any_direction_is_a_trigger_unless_it_is_out_of_sight(self):
        game = self.field(WATCH + "stargrunt.add name=Behind side=Blue at=400,100")
        for line in ("stargrunt.communicate unit=Behind", "stargrunt.go-in-position unit=Able",
                     "stargrunt.move unit=Baker to=90,200"):
            game.do(line)
            self.assertEqual(offered(game), [("overwatch", "Guards", 0)])
            game.do("stargrunt.cannot-see unit=Guards")
            self.assertEqual(offered(game), [])
            game.do("stargrunt.carry-on")
        self.assertEqual(watching(game), [True, True])

    def test_g15_a_pass_fires_first_and_can_cost_the_enemy_its_action(self):
        game = self.field(WATCH + "stargrunt.next-turn\nstargrunt.troops unit=Able motivation=high\n"
                          "stargrunt.fire unit=Able target=Guards")
        game.do("stargrunt.overwatch-fire unit=Guards --dice 3,4" + MISS)
        self.assertEqual(game.do("stargrunt.carry-on")["text"], "Able could not finish its action")
        self.assertEqual((watching(game), troops(game, "Guards")["activated"]), ([False, False], False))
        self.forbids(game, "has fired this turn", "stargrunt.fire unit=Guards target=Able")

    def test_g15_a_failure_fires_afterwards_and_cannot_be_called_off(self):
        game = self.field(WATCH + "stargrunt.move unit=Able to=160,100")
        self.assertEqual(rulings(game.do("stargrunt.overwatch-fire unit=Guards --dice 2")), ["overwatch"])
        self.assertEqual(offered(game), [("late-shot", "Guards", 0)])
        halted, unseen = game.copy("halted"), game.copy("unseen")
        # Six inches is the first band, and twelve the second.
        self.assertEqual(faces_of(game.do("stargrunt.carry-on --dice 1" + MISS), "infantry-fire")[-1], 4)
        self.assertEqual(faces_of(halted.do("stargrunt.halt --dice 1" + MISS), "infantry-fire")[-1], 6)
        unseen.do("stargrunt.cannot-see unit=Guards")
        self.assertEqual(rulings(unseen.do("stargrunt.carry-on")), [])

    def test_g15_a_late_shot_is_lost_if_the_action_suppresses_the_watcher(self):
        game = self.field(WATCH + """stargrunt.troops unit=Guards motivation=high
                                     stargrunt.fire unit=Able target=Guards
                                     stargrunt.overwatch-fire unit=Guards --dice 2""")
        entry = game.do("stargrunt.carry-on --dice 4" + MISS)
        self.assertEqual([card["subject"] for card in cards(entry, "stargrunt.infantry-fire")], ["Able"])

    def test_g15_an_interrupt_is_not_interrupted_and_a_range_can_be_typed(self):
        game = self.field("stargrunt.overwatch unit=Baker\n" + WATCH + "stargrunt.carry-on\n"
                          "stargrunt.communicate unit=Able")
        entry = game.do("stargrunt.overwatch-fire unit=Guards range=17 --dice 3" + MISS)
        self.assertEqual((faces_of(entry, "infantry-fire")[-1], offered(game)), (8, []))

    def test_g16_green_troops_test_once_an_activation_before_anything_else(self):
        game = self.field("stargrunt.troops unit=Guards quality=green\n" + WATCH + "stargrunt.communicate unit=Able")
        self.assertEqual(offered(game), [("trigger", "Guards", 0)])
        self.forbids(game, "must first test", "stargrunt.carry-on")
        game.do("stargrunt.trigger unit=Guards --dice 3")
        self.assertEqual(offered(game), [("overwatch", "Guards", 0)])
        game.script("stargrunt.carry-on\nstargrunt.communicate unit=Able")
        self.assertEqual(offered(game), [("overwatch", "Guards", 0)])
        game.script("stargrunt.carry-on\nunit.move unit=Baker to=700,470\nstargrunt.communicate unit=Baker")
        self.assertEqual(offered(game), [("trigger", "Guards", 0)])
        game.do("stargrunt.trigger unit=Guards --dice 2" + MISS)
        self.assertEqual([(each["overwatch"], each["shots"]) for each in troops(game, "Guards")["elements"]],
                         [(False, 1), (False, 1)])

    def test_g16_an_unopposed_move_waits_only_for_a_trigger_test(self):
        for quality, place in (("regular", [150, 100]), ("green", [100, 100])):
            game = self.field(f"stargrunt.troops unit=Guards quality={quality}\n" + WATCH
                              + "stargrunt.move unit=Able to=150,100 unopposed=true")
            self.assertEqual(troops(game, "Able")["at"], place)

    def test_g16_has_its_own_switch(self):
        game = self.field("stargrunt.options involuntary_trigger=false\nstargrunt.troops unit=Guards quality=green\n"
                          + WATCH + "stargrunt.communicate unit=Able")
        self.assertEqual(offered(game), [("overwatch", "Guards", 0)])

    def burst(self, game, roll):
        """The gun's firepower die, at a target that is too far off to be harmed."""
        game.do("stargrunt.communicate unit=Able overrule=true")
        entry = game.do(f"stargrunt.overwatch-fire unit=Guards range=39 --dice 8,{roll},1,12")
        game.do("stargrunt.carry-on")
        return faces_of(entry, "sustained-fire")[0]

    def test_g17_firepower_falls_with_each_shot_and_comes_back_with_the_turn(self):
        game = self.field(SAW_WATCH)
        self.assertEqual([self.burst(game, 1), self.burst(game, 3)], [8, 6])
        rested = game.copy("rested")
        self.assertEqual((self.burst(game, 3), watching(game)), (4, [False, False]))
        rested.do("stargrunt.next-turn")
        self.assertEqual(self.burst(rested, 2), 8)
        self.assertEqual(watching(rested), [False, True])

    def test_g17_a_two_jams_and_a_one_breaks(self):
        jammed = self.field(SAW_WATCH)
        self.burst(jammed, 3)
        broken = jammed.copy("broken")
        for game, roll, state in ((jammed, 2, "jammed"), (broken, 1, "broken")):
            self.burst(game, roll)
            self.assertEqual([troops(game, "Guards")["elements"][1][key] for key in ("state", "overwatch")],
                             [state, False])
            game.do("stargrunt.next-turn")
            self.forbids(game, state, SAW_WATCH)
        jammed.script("stargrunt.clear-jam unit=Guards\n" + SAW_WATCH)
        self.forbids(broken, "No weapon is jammed", "stargrunt.clear-jam unit=Guards")
        self.forbids(broken, "no ordnance technician", "stargrunt.repair unit=Guards")
        broken.script("stargrunt.troops unit=Guards technician=true\nstargrunt.repair unit=Guards\n" + SAW_WATCH)

    def test_g17_not_with_the_squad_nor_with_the_switch_off(self):
        for script in (WATCH, "stargrunt.options sustained_fire=false\n" + SAW_WATCH):
            game = self.field(script + "stargrunt.communicate unit=Able\n"
                              "stargrunt.overwatch-fire unit=Guards --dice 8" + MISS)
            self.assertEqual(watching(game), [False, False])

    def test_diving_for_cover_ends_a_move(self):
        game = self.field(WATCH + f"""stargrunt.options ip_reaction=true
                                      stargrunt.move unit=Able to=160,100
                                      stargrunt.overwatch-fire unit=Guards at=120,100 --dice 3{MISS}
                                      stargrunt.carry-on""")
        self.assertEqual(troops(game, "Able")["at"], [120, 100])


class Stealth(Table):
    def test_g23_a_team_moves_eight_inches_but_not_a_marksman_or_in_power_armour(self):
        game = self.field(SNIPER + "stargrunt.weapon unit=Able name=Rifle arm=sniper-rifle")
        self.forbids(game, "moves only 8″", "stargrunt.move unit=Heron to=400,200")
        self.forbids(game, "moves only 6″", "stargrunt.move unit=Able to=170,100")
        for change in ("stargrunt.troops unit=Heron armour_die=10", "stargrunt.options sniper_mobility=false"):
            self.refused(game, "moves only 6″", "script", stdin=change + "\nstargrunt.move unit=Heron to=380,200")
        self.assertEqual(faces_of(game.do("stargrunt.combat-move unit=Heron"), "combat-move"), [8])

    def test_g24_both_paces_are_a_die_lower_and_help_a_hidden_unit_stay_so(self):
        for pace, end, hiders_die in (("fast", 160, 6), ("slow", 130, 8)):
            with self.subTest(pace):
                game = self.field("stargrunt.hide unit=Able")
                entry = game.do(f"stargrunt.{pace}-stealth unit=Able to=200,100 --dice 3")
                self.assertEqual((faces_of(entry, "stealth-move"), troops(game, "Able")["at"]), ([4], [end, 100]))
                looked = game.do("stargrunt.observe unit=Guards range=5 --dice 1,1,1")
                self.assertEqual(faces_of(looked, "detection")[-1], hiders_die)
                game.do("stargrunt.observe unit=Guards --dice 2,1,1")
                self.assertFalse(troops(game, "Able")["hidden"])

    def test_g24_the_slowest_troops_cannot_and_an_ordinary_move_shows_a_unit(self):
        game = self.field("stargrunt.troops unit=Able move_die=4\nstargrunt.hide unit=Able")
        self.forbids(game, "no slower die", "stargrunt.slow-stealth unit=Able")
        game.do("stargrunt.move unit=Able to=110,100")
        self.assertFalse(troops(game, "Able")["hidden"])

    def test_g25_the_sources_example_and_a_tie(self):
        """He starts 210 m from Baker and rolls 4. That leaves 170 m, which is the third band."""
        game = self.field(SNIPER)
        tied = game.copy("tied")
        entry = game.do("stargrunt.hidden-move unit=Heron to=100,200 --dice 4,7,6,1")
        self.assertEqual((faces_of(entry, "stealth-move"), faces_of(entry, "sniper-move")), ([6], [12, 8]))
        self.assertEqual([troops(game, "Heron")[key] for key in ("hidden", "at")], [True, [270, 200]])
        tied.do("stargrunt.hidden-move unit=Heron to=100,200 --dice 4,6,6")
        self.assertEqual([troops(tied, "Heron")[key] for key in ("hidden", "at", "dummies")], [False, [270, 200], []])

    def test_g25_the_observer_has_the_largest_die_and_none_means_no_roll(self):
        # Able is 190 m from the destination: further than Baker, but in the second band of Elite troops.
        game = self.field(SNIPER + "unit.move unit=Able to=270,10\nstargrunt.troops unit=Able quality=elite")
        far = game.copy("far")
        self.assertEqual(faces_of(game.do("stargrunt.hidden-move unit=Heron to=270,200 cover=hard --dice 4,9,1,1"),
                                  "sniper-move"), [12, 8])
        far.script("unit.move unit=Able to=5,470\nunit.move unit=Heron to=700,20")
        self.assertNotIn("sniper-move", rulings(far.do("stargrunt.hidden-move unit=Heron to=690,20")))
        self.assertTrue(troops(far, "Heron")["hidden"])

    def test_g27_two_dummies_stand_within_six_inches_and_any_corner_may_be_real(self):
        game = self.field(SNIPER)
        shapes = collections.defaultdict(set)
        for roll in range(1, 13):
            game.do(f"stargrunt.hide unit=Heron --dice {roll}")
            dummies = troops(game, "Heron")["dummies"]
            self.assertEqual([math.dist(dummy, (310, 200)) <= 60 for dummy in dummies], [True, True])
            corners = sorted([*dummies, [310, 200]])
            shape = tuple((x - corners[0][0], y - corners[0][1]) for x, y in corners)
            shapes[shape].add(corners.index([310, 200]))
        self.assertEqual(list(shapes.values()), [{0, 1, 2}] * 4)
        self.forbids(game, "within 6″", "stargrunt.hide unit=Heron dummies='310,261 300,200'")

    def test_g27_the_dummies_go_with_him(self):
        game = self.field(SNIPER + "stargrunt.hide unit=Heron dummies='360,200 310,250'\n"
                          "unit.move unit=Heron to=410,200")
        self.assertEqual(troops(game, "Heron")["dummies"], [[460, 200], [410, 250]])
        game.do("stargrunt.hidden-move unit=Heron to=350,200 unseen=true --dice 5,7")
        heron = troops(game, "Heron")
        self.assertEqual((heron["at"], [math.dist(at, heron["at"]) <= 60 for at in heron["dummies"]]),
                         ([360, 200], [True, True]))

    def test_looking_at_a_dummy_takes_it_off(self):
        game = self.field(SNIPER + "stargrunt.hide unit=Heron dummies='360,200 310,250'\n"
                          "stargrunt.observe unit=Baker to=305,255 --dice 6,1,1")
        self.assertEqual([troops(game, "Heron")[key] for key in ("hidden", "dummies")], [True, [[360, 200]]])


class BlindPlay(Table):
    def test_the_enemys_files_are_the_same_whichever_counter_is_real(self):
        corners = ["400,200", "440,200", "420,240"]
        start = self.field("player.add name=Ann side=Blue\nplayer.add name=Bob side=Red")
        seen = []
        for number, quality in enumerate(("green", "veteran", "elite")):
            game = start.copy(f"corner-{number}")
            game.script(f"""stargrunt.add name=Heron side=Red pattern=sniper-team quality={quality}
                            stargrunt.troops unit=Heron figures={1 + number % 2} suppression={number}
                            unit.move unit=Heron to={corners[number]}
                            stargrunt.hide unit=Heron dummies='{corners[number - 1]} {corners[number - 2]}'
                            stargrunt.observe unit=Able to=440,200 --dice 1,1,4""")
            seen.append((dispatch(game, self.folder / f"blue-{number}", "--side", "Blue"), game.show("--as", "Blue"),
                         game.journal("--as", "Blue")))
        self.assertTrue(seen[0] == seen[1] == seen[2])
        self.assertEqual(sum(piece["hidden"] for piece in seen[0][1]["table"]["pieces"]), 3)
        text, = (data.decode() for name, data in seen[0][0].items() if name.endswith(".txt"))
        self.assertEqual(text.count("Hidden counter"), 3)

        game.do("stargrunt.reveal unit=Heron")
        self.assertNotEqual(game.show("--as", "Blue"), seen[0][1])


class WholeGames(Table):
    def test_the_staff_plays_the_sample_the_same_way_from_one_seed(self):
        whole, halves = (self.new("stargrunt", sample=True, seed=2) for _ in range(2))
        whole.run("autoplay", "--turns", "4")
        halves.run("autoplay", "--turns", "1")
        halves.run("autoplay", "--turns", "3")
        self.assertEqual(whole.state(), halves.state())
        self.assertIn("sound", whole.run("check").stdout)
        rolled = {card["ruling"] for entry in whole.json("journal") for card in entry["rulings"] if dice_of(card)}
        self.assertLessEqual({"stargrunt.infantry-fire", "stargrunt.combat-move", "stargrunt.snap-fire"}, rolled)

    def test_a_guns_bands_grow_with_a_vehicle_when_it_might_snap_fire(self):
        # Five bands are 60″ against infantry, and 180″ against a vehicle of size 3. Both are 65″ from the gun.
        game = self.new("stargrunt", """
            side.add name=Blue
            side.add name=Red
            stargrunt.add name=Foot side=Blue at=20,100
            stargrunt.add name=Hull side=Blue pattern=apc at=20,140
            stargrunt.add name=Gun side=Red pattern=tank at=680,120
            stargrunt.move unit=Foot to=30,100""")
        self.assertEqual(offered(game), [])
        game.do("stargrunt.move unit=Hull to=30,140")
        self.assertEqual(offered(game), [("snap-fire", "Gun", 0)])

    def test_the_journal_names_the_switches_that_changed(self):
        entry = str(self.field().do("stargrunt.options summed_dice=true overwatch=false snap_fire=true"))
        self.assertIn("Switched on: Summed dice", entry)
        self.assertIn("Switched off: Overwatch", entry)
        self.assertNotIn("Snap fire", entry)

    def test_the_blue_button_alone_reaches_the_next_turn(self):
        game = self.field()
        self.assertEqual([game.json("advance")["text"] for _ in range(8)],
                         ["The battle begins", "Able activated", "Able ended its activation", "Guards activated",
                          "Guards ended its activation", "Baker activated", "Baker ended its activation",
                          "Turn 2 begins"])

    def test_a_common_unit_gets_a_record_to_suit_its_symbol(self):
        game = self.field("unit.add name=Plain side=Red strength=6\nunit.add name=Tank side=Red symbol=armour")
        self.assertEqual([(troops(game, name)["type"], troops(game, name)["figures"]) for name in ("Plain", "Tank")],
                         [("squad", 6), ("vehicle", 3)])
