"""Rosters, deployment, commanders, supply and reorganising."""

from war import (BEGIN, ROSTERS, SIDES, WarCase, add_brigade, army, deploy, order, plan, quoted, reorganise, result,
                 share)

FOUR = "line line line line"
RUSSIANS = ["line contingent=true", "line contingent=true", "cossacks contingent=true"]
NINE = (ROSTERS + "".join(add_brigade("Prussia", name) for name in "ABCDEFGHI")
        + "syw.brigade.remove brigade=PrussiaGuard\n")
ALLIES = (ROSTERS + "syw.chief side=Alliance contingent=true name=Tsarevich guns=2\n"
          + "".join(add_brigade("Alliance", name) for name in "ABCD") + "syw.brigade.remove brigade=AllianceGuard\n"
          + "".join(add_brigade("Alliance", name, troops) for name, troops in zip("XYZ", RUSSIANS)))


def recruits(**points):
    return quoted([{"brigade": name, "points": count} for name, count in points.items()])


class Deployment(WarCase):
    def test_s14_the_sample_keeps_to_what_the_rules_say_of_the_forces(self):
        view = self.new("syw", sample=True).show()
        prussian, allied = ([each for each in view["brigades"] if each["side"] == side] for side in SIDES)
        self.assertLess(*(sum(len(each["regiments"]) for each in force) for force in (prussian, allied)))
        russians = [{regiment["type"] for regiment in each["regiments"]} for each in allied if each["contingent"]]
        self.assertEqual(len(russians), 3)
        self.assertEqual(sum(types <= {"line", "grenadiers", "light-infantry"} for types in russians), 2)
        self.assertIn({"cossacks"}, russians)
        self.assertEqual([chief["guns"] > 0 for chief in view["chiefs"] if chief["contingent"]], [True])
        self.assertEqual([each["side"] for each in view["armies"] if each["pontoons"]], list(SIDES))

    def test_s15_an_army_has_up_to_seven_brigades_and_the_chiefs_is_the_largest(self):
        game = self.start(NINE)
        for cause, first, second in (("at most seven", "A B C D E F G H", "I"), ("largest", "A B C D", "E F G H I"),
                                     ("Every brigade must deploy", "A B C D", "E F G H"),
                                     ("named twice", "A B C D E", "E F G H I"), ("has a brigade", "", "A B"),
                                     ("Only the brigades", "A B C D E", "F G H I AllianceGuard")):
            self.refuses(game, cause, deploy("Prussia", plan("Fritz", 33, first, chief=True),
                                             plan("Henry", 33, second)))
        for leads in (False, True):
            self.refuses(game, "must lead one", deploy("Prussia", plan("Fritz", 33, "A B C D E", chief=leads),
                                                       plan("Henry", 33, "F G H I", chief=leads)))
        game.play(deploy("Prussia", plan("Fritz", 33, "A B C D E F G", chief=True, guns=9, pontoons=True),
                         plan("Henry", 33, "H I")),
                  deploy("Prussia", plan("Fritz", 33, "A B C D", chief=True), plan("Henry", 33, "E F G H", guns=9),
                         plan("Moritz", 33, "I")))
        self.assertEqual(game.each("units", "strength"), {"Fritz": 4, "Henry": 4, "Moritz": 1})

    def test_s15_losses_may_leave_the_chief_the_smaller_army(self):
        game = self.turn(army("Fritz", 18, of=["line"] * 2, meet="attack"), army("Henry", 33, of=["line"] * 2),
                         army("Daun", 18), rolls=[12], then=result(Fritz2=5) + "syw.end-turn\nsyw.resolve")
        self.assertEqual(game.each("units", "strength"), {"Fritz": 1, "Henry": 2, "Daun": 1})
        self.assertEqual(game.each("armies", "general")["Fritz"], "King")

    def test_s16_the_contingent_is_one_block_under_its_own_chief(self):
        game = self.start(ALLIES)
        for cause, first, second in (("cannot be split", "A B C D", "X Y|Z"), ("same army", "A B X Y Z", "C D"),
                                     ("largest", "A B C", "D X Y Z")):
            self.refuses(game, cause, deploy("Alliance", plan("Daun", 3, first, chief=True),
                                             *(plan("", 3, others) for others in second.split("|"))))
        game.play(add_brigade("Alliance", "E"),
                  deploy("Alliance", plan("Daun", 3, "B C D E", chief=True), plan("Fermor", 3, "A X Y Z")))
        self.assertEqual(game.each("armies", "general"), {"Daun": "Marshal", "Fermor": "Tsarevich"})

    def test_s18_armies_deploy_on_their_baseline_with_one_pontoon_train(self):
        game = self.start(NINE)
        for cause, square, pontoons in (("baseline", 28, False), ("baseline", 3, False), ("no square", 36, False),
                                        ("no square", 0, False), ("one pontoon train", 33, True)):
            self.refuses(game, cause, deploy("Prussia", plan("Fritz", 33, "A B C D E", chief=True, pontoons=True),
                                             plan("Henry", square, "F G H I", pontoons=pontoons)))
        self.refuses(game, "not deployed", BEGIN)
        self.refuses(game, "not begun", "syw.resolve")
        self.refuses(self.war(army("Fritz", 33)), "effort to reorganise", "syw.deploy side=Prussia --as Prussia")

    def test_s18_the_train_is_lost_with_the_last_brigade(self):
        game = self.turn(army("Fritz", 33), army("Henry", 18, guns=3, pontoons=True, meet="attack"), army("Daun", 18),
                         rolls=[12], then=result("Alliance", Henry1=5))
        self.assertEqual((game.each("armies", "guns"), game.each("armies", "pontoons")),
                         ({"Fritz": 0, "Daun": 0}, {"Fritz": False, "Daun": False}))


class Commanders(WarCase):
    def test_s17_the_senior_infantry_brigadier_is_the_general(self):
        game = self.war(army("Fritz", 33), army("Henry", 33, of=["hussars", "line line", "line line"], rating=2))
        self.assertEqual((game.named("armies")["Henry"]["general"], game.named("armies")["Henry"]["rating"]),
                         ("Henry2a", 2))
        self.assertEqual(game.each("brigades", "brigadier"),
                         {"Fritz1": "Fritz1a", "Henry1": "Henry1a", "Henry2": "Henry2b", "Henry3": "Henry3a",
                          "AllianceGuard": "AllianceGuarda"})

        game.play(deploy("Prussia", plan("Fritz", 33, "Henry1", chief=True), plan("Henry", 33, "Henry3 Henry2 Fritz1")))
        self.assertEqual(game.each("armies", "general")["Henry"], "Fritz1a")
        self.assertEqual(game.each("brigades", "brigadier")["Henry2"], "Henry2a")

    def test_s17_the_fallen_are_succeeded(self):
        game = self.turn(army("Fritz", 18, of=["hussars", "line line", "line line"], meet="attack"), army("Daun", 1),
                         army("Lacy", 18, of=["line line line"]), rolls=[12],
                         then=result(fields="north_general_fell=true south_general_fell=true",
                                     Fritz3={"commander_fell": True}))
        self.assertEqual(game.each("armies", "general"), {"Fritz": "Fritz2a", "Daun": "Marshal", "Lacy": "Lacy1b"})
        self.assertEqual(game.each("brigades", "brigadier"), {"Fritz1": "Fritz1a", "Fritz2": "Fritz2b",
                                                              "Fritz3": "Fritz3b", "Daun1": "Daun1a",
                                                              "Lacy1": "Lacy1c"})

    def test_s17_a_fallen_chief_is_succeeded_from_his_own_nation(self):
        game = self.turn(army("Fritz", 18, meet="attack"), army("Daun", 1), army("Fermor", 18, of=["line"] + RUSSIANS),
                         rolls=[12], then=result(fields="south_general_fell=true"))
        self.assertEqual(game.each("chiefs", "contingent"), {"King": False, "Marshal": False, "Fermor2a": True})
        self.assertEqual(game.force("Alliance")["guns"], 2)

    def test_s17_a_fallen_general_and_his_brigadier_are_two_men(self):
        game = self.turn(army("Fritz", 18, meet="attack"), army("Daun", 1), army("Lacy", 18, of=[FOUR]), rolls=[12],
                         then=result(fields="south_general_fell=true", Lacy1={"commander_fell": True}))
        self.assertEqual((game.each("armies", "general")["Lacy"], game.each("brigades", "brigadier")["Lacy1"]),
                         ("Lacy1c", "Lacy1d"))


class Supply(WarCase):
    def test_s36_a_map_is_flipped_where_the_army_is_at_that_point(self):
        game = self.turn(army("Fritz", 33, "march 28, manoeuvre, march 23"), army("Henry", 31, "manoeuvre"),
                         army("Moritz", 31, "manoeuvre"), army("Daun", 3, "manoeuvre, march 8"))
        self.assertEqual([game.marked("flipped", side) for side in (None, *SIDES)], [[3, 28], [28], [3]])
        self.assertEqual(game.play("syw.resolve", order("Daun", "march 3, manoeuvre"), "syw.resolve --dice 12,12")
                         .marked("flipped"), [28])

    def test_s36_a_flip_may_be_declined_and_is_found_out_in_battle(self):
        game = self.turn(army("Fritz", 23, "march 18, march 13, manoeuvre", meet="attack"),
                         army("Henry", 31, "manoeuvre", ask=True), army("Daun", 18),
                         then="syw.choose-works unit=Henry flip=false\nsyw.works")
        self.assertEqual([game.marked("flipped", side) for side in (None, "Alliance")], [[18], []])
        game.play("syw.resolve --dice 12")
        self.assertEqual(game.marked("flipped", "Alliance"), [18])
        self.assertTrue(game.view("Alliance")["battles"][0]["flipped"])

    def test_s37_two_battles_without_resupply(self):
        game = self.turn(army("Fritz", 24, of=["line"] * 5), army("Daun", 24, meet="attack"), rolls=[12], then=(
            result() + "syw.end-turn\n" + order("Fritz") + order("Daun", meet="attack") + "syw.resolve --dice 12\n"
            + result(battle=2) + "syw.end-turn\n" + order("Fritz", "resupply") + order("Daun")
            + "syw.resolve --dice 6,6,6"))
        self.assertEqual((game.fielded("Prussia", "tired"), game.will()), ([1] * 5, [100, 90]))
        self.assertEqual(set(game.each("brigades", "tired").values()), {2})
        game.play(order("Fritz", "resupply"), order("Daun"), "syw.resolve --dice 7")
        self.assertEqual((game.will(), sum(game.each("brigades", "tired").values())), ([90, 90], 2))

    def test_s37_switch_a_level_for_each_turn(self):
        for switch, levels in (("false", [1, 1]), ("true", [1, 2])):
            game = self.turn(army("Fritz", 18, meet="attack"), army("Henry", 33), army("Daun", 18), rolls=[12],
                             first=f"syw.options tire_each_turn={switch}", then=result("Prussia") + "syw.end-turn")
            for level in levels:
                self.assertEqual(game.each("brigades", "tired"), {"Fritz1": level, "Henry1": 0, "Daun1": level})
                game.play("syw.resolve")

    def test_s38_an_army_tests_as_its_worst_brigade_and_is_resupplied_whole(self):
        game = self.war(army("Fritz", 10, "resupply", ["line", "line tired=1", "line tired=3"]),
                        then="syw.resolve --dice 7,7,8,1")
        self.assertEqual(game.will()[0], 96)
        self.assertEqual(set(game.each("brigades", "tired").values()), {0})

    def test_s39_rounding(self):
        self.assert_rulings("syw.casualties", (
            ({"integrity_lost": lost, "units": units}, [], {"adjustment": adjustment})
            for lost, units, adjustment in ((6, 4, -2), (4, 3, -1), (0, 4, 0), (1, 4, 0), (2, 4, -1), (5, 3, -2),
                                            (10, 4, -3))))
        game = self.turn(army("Fritz", 18, of=[FOUR, "line line line", FOUR], meet="attack"), army("Daun", 18),
                         rolls=[12], then=(result(Fritz1=6, Fritz2=4, Fritz3=1) + "syw.end-turn\n" + order("Daun")
                                           + order("Fritz", meet="attack") + "syw.resolve --dice 12\n"
                                           + result(battle=2, Fritz2=4, Fritz3=1)))
        self.assertEqual(game.fielded("Prussia", "casualties"), [2, 1, 0])
        self.assertEqual(game.each("brigades", "casualties"), {"Fritz1": 2, "Fritz2": 2, "Fritz3": 0, "Daun1": 0})

    def test_s40_a_brigade_is_smashed_at_five_points_of_casualties(self):
        game = self.turn(army("Fritz", 18, of=[FOUR + " tired=3", FOUR + " casualties=4", FOUR + " casualties=4"],
                              meet="attack"), army("Daun", 18), rolls=[12], then=result(Fritz1=16, Fritz2=2, Fritz3=1))
        self.assertEqual(game.each("brigades", "casualties"), {"Fritz1": 4, "Fritz3": 4, "Daun1": 0})
        self.assertEqual(game.will(), [100, 90])

    def test_s40_casualties_are_bought_back_a_point_at_a_time(self):
        worn = ["line casualties=3 tired=1", "line casualties=2"]
        game = self.passed(army("Fritz", 33, "reinforce", worn, ask=True), army("Henry", 33, of=worn),
                           army("Daun", 3, "reinforce", worn))
        for cause, fields in (("lost only", f"recruits={recruits(Fritz2=3)}"),
                              ("own", f"recruits={recruits(Henry1=1)}"),
                              ("lost only", f"recruits={quoted([{'brigade': 'Fritz2', 'points': 2}] * 2)}"),
                              ("not passed", "resupply=true"), ("not passed", "flip=true")):
            self.refuses(game, cause, f"syw.choose-works unit=Fritz {fields}")
        self.refuses(game, "nothing to", "syw.choose-works unit=Henry")
        game.play(f"syw.choose-works unit=Fritz recruits={recruits(Fritz1=2)}", "syw.resolve")
        self.assertEqual((list(game.each("brigades", "casualties").values()), game.will()),
                         ([1, 2, 3, 2, 0, 0], [98, 85]))
        self.assertEqual(list(game.each("brigades", "tired").values()), [1, 0] * 3)


class Reorganising(WarCase):
    def test_s41_it_takes_two_armies_that_passed(self):
        game = self.war(army("Fritz", 33, "reorganise", ["line"] * 2), army("Henry", 33, "reorganise"),
                        army("Moritz", 34, "reorganise"), then="syw.test-efforts --dice 12,1,1,1,12")
        self.refuses(game, "Two or more", reorganise("Prussia", share("Fritz", "Fritz1 Fritz2 Henry1", chief=True)))
        self.assertEqual(game.play("syw.resolve").view()["turn"], 2)

    def test_s41_switch_a_lone_army_splits(self):
        game = self.passed(army("Fritz", 33, "reorganise", ["line"] * 2), first="syw.options lone_army_splits=true",
                           then=reorganise("Prussia", share("Fritz", "Fritz1", chief=True), {"brigades": ["Fritz2"]}))
        self.assertEqual(game.squares("Fritz", "Fritz2a"), [33, 33])

    def test_s41_armies_that_meet_share_out_what_they_have(self):
        game = self.turn(army("Fritz", 33, "reorganise, march 28", ["line"] * 4, guns=2, posture="cautious"),
                         army("Henry", 23, "march 28, reorganise", ["line tired=1 casualties=2"] * 4, pontoons=True,
                              posture="aggressive"), army("Moritz", 28))
        fritz, henry = "Fritz1 Fritz2 Fritz3 Fritz4", "Henry1 Henry2 Henry3 Henry4"
        train = {"guns": 2, "pontoons": True}
        for cause, *plans in (
                ("at most seven", share("Fritz", f"{fritz} {henry}", chief=True, **train)),
                ("largest", share("Fritz", fritz[7:], chief=True, **train), share("Henry", "Fritz1 " + henry)),
                ("must be given", share("Fritz", fritz, chief=True, **train), share("Henry", henry[7:])),
                ("Only the brigades", share("Fritz", fritz + " Moritz1", chief=True, **train), share("Henry", henry)),
                ("2 batteries", share("Fritz", fritz, chief=True, **train), share("Henry", henry, guns=1)),
                ("pontoon", share("Fritz", fritz, chief=True, guns=2), share("Henry", henry)),
                ("must lead one", share("Fritz", fritz, **train), share("Henry", henry))):
            self.refuses(game, cause, reorganise("Prussia", *plans))

        game.play(reorganise("Prussia", share("Fritz", "Fritz2 Fritz3 Fritz4 Henry4", chief=True, pontoons=True),
                             share("Henry", "Henry3"), plan("Zieten", 0, "Fritz1 Henry1 Henry2", guns=2)))
        armies = game.named("armies")
        self.assertEqual([(armies[name]["square"], armies[name]["orders"]["posture"], armies[name]["guns"],
                           armies[name]["pontoons"]) for name in ("Fritz", "Zieten")],
                         [(28, "cautious", 0, True), (28, "aggressive", 2, False)])
        self.assertEqual([game.named("brigades")["Henry4"][field] for field in ("tired", "casualties")], [1, 2])

    def test_s41_armies_may_merge_but_not_past_a_chief_elsewhere(self):
        game = self.passed(army("Fritz", 31, of=["line"] * 2), *(army(name, 33, "reorganise")
                                                                 for name in ("Henry", "Moritz", "Zieten")))
        self.refuses(game, "largest", reorganise("Prussia", share("Henry", "Henry1 Moritz1 Zieten1")))
        game.play(reorganise("Prussia", share("Henry", "Henry1 Moritz1"), share("Zieten", "Zieten1")), "syw.resolve")
        self.assertEqual(game.each("units", "strength"), {"Fritz": 2, "Henry": 2, "Zieten": 1, "South": 1})
        self.assertEqual(game.view()["turn"], 2)
