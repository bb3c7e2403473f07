"""Stepping through a turn of the grid campaign, and the umpire's freedom to interfere with it."""

from harness import dice_of
from war import (ROSTERS, SIDES, WarCase, add_brigade, army, centre, deploy, move, order, plan, result)

HUSSARS = ["hussars hussars"]
WORN = ["line tired=1 casualties=1"]

# A turn with something to do at every step. Fritz and Henry reorganise and fall on Daun, who has Lacy at hand.
BUSY = (army("Fritz", 23, "scout 18 24, march 18, reorganise", HUSSARS + WORN, meet="attack", rating=2),
        army("Henry", 28, "march 23, march 18, reorganise", meet="attack", rating=2),
        army("Daun", 18, "manoeuvre, resupply, reinforce", WORN * 2), army("Lacy", 13, "screen, march 18", HUSSARS * 3))
STEPS = ("syw.test-efforts --dice " + ",".join(["12"] * 11), "syw.scout --dice 6,1,6,1", "syw.march", "syw.march",
         "syw.works", "syw.end-reorganising", "syw.roll-contacts --dice 12,12", "syw.draw-up",
         "syw.roll-off battle=battle-1", "syw.end-turn")


class Stepping(WarCase):
    def test_one_click_is_the_same_as_each_step(self):
        stepped = self.war(*BUSY)
        clicked = stepped.copy("clicked").play("syw.resolve", "syw.resolve", "syw.roll-off battle=battle-1",
                                               "syw.resolve")
        stepped.play(*(step.split(" --dice")[0] for step in STEPS))
        self.assertEqual((stepped.view()["turn"], stepped.state()), (2, clicked.state()))
        for side in SIDES:
            self.assertEqual(stepped.told(side), clicked.told(side))

    def test_a_step_out_of_turn_is_refused(self):
        game = self.war(*BUSY, then=STEPS[0])
        for step in STEPS[:1] + STEPS[3:8] + STEPS[9:]:
            self.refuses(game, "not the next step", step.split()[0])

    def test_changing_one_armys_orders_leaves_the_dice_of_the_rest(self):
        def rolled(game):
            return [(card["subject"], dice_of(card)) for ruling in ("syw.efforts", "syw.scouting")
                    for card in game.cards(ruling) if card["subject"] != "Fritz"]

        game = self.war(army("Fritz", 33), army("Henry", 23, "scout 18 24, march 18", HUSSARS, rating=2),
                        army("Daun", 13, "scout 12 14, march 12, screen", HUSSARS, rating=2), then="syw.resolve")
        before = rolled(game)
        game.run("undo")
        self.assertEqual(rolled(game.play(order("Fritz", "march 28, march 29, manoeuvre"), "syw.resolve")), before)
        self.assertGreater(len(before), 2)

    def test_s48_an_army_with_no_orders_stands_ready(self):
        game = self.turn(army("Fritz", 23, "march 24", posture="aggressive"), army("Daun", 19, None),
                         then=order("Daun", "march 24") + "syw.resolve --dice 12")
        self.assertEqual((game.squares("Fritz"), game.awaited().count("syw.meet")), ([24], 1))
        game.play("syw.meet unit=Fritz intent=attack", "syw.roll-contacts --dice 4")
        self.assertEqual(game.results("syw.contact", "total"), [4])


class Overruling(WarCase):
    def test_s48_an_override_is_followed_and_logged(self):
        game = self.war(army("Fritz", 33, "march 28, march 23"), then="syw.test-efforts --dice 1,1,1")
        game.overrule("syw.efforts completed=2 --reason 'A forced march'")
        self.assertEqual(game.play("syw.resolve").squares("Fritz"), [23])
        self.assertEqual([card["reason"] for card in game.cards("syw.efforts")], ["A forced march"])
        self.assertNotIn("forced", game.told("Prussia"))

    def test_an_overruled_scouting_result_brings_its_modifier(self):
        game = self.passed(army("Fritz", 24, "scout 24 23", HUSSARS, meet="attack"), army("Daun", 24),
                           then="syw.scout --dice 2,12,2,12")
        game.overrule("1 outcome=double")
        self.assertEqual(game.play("syw.roll-contacts --dice 3").results("syw.contact", "total"), [5])

    def test_casualties_overruled_to_five_smash_the_brigade(self):
        game = self.turn(army("Fritz", 18, of=["line"] * 2, meet="attack"), army("Daun", 18), rolls=[12],
                         then=result(Fritz2=1))
        game.overrule("syw.casualties adjustment=-5")
        self.assertEqual(list(game.named("brigades")), ["Fritz1", "Daun1"])


class Interfering(WarCase):
    def test_no_edit_at_any_step_stops_the_turn(self):
        edits = (move("Fritz", 35) + move("Daun", 5), "unit.remove unit=Fritz\nunit.remove unit=Daun",
                 "".join(f"syw.brigade.remove brigade={name}\n" for name in ("Fritz1", "Henry1", "Daun1")),
                 deploy("Prussia", plan("Moritz", 18, "Fritz1 Fritz2 Henry1", chief=True))
                 + "unit.move unit=Lacy to=-50000,-50000")
        game = self.war(*BUSY)
        for step in STEPS[:9]:
            for edit in edits:
                with self.subTest(before=step, edit=edit):
                    edited = game.copy("edited").play(edit)
                    self.assertEqual(edited.json("autoplay", "--turns", "1")["turn"], 2)
            game.play(step)

    def test_armies_that_are_put_together_or_apart_know_it(self):
        game = self.war(army("Fritz", 18), army("Daun", 1), then=move("Daun", 18))
        self.assertEqual(list(game.reports("Prussia")), [18])
        self.refuses(game, "advance only", order("Fritz", "march 13"))
        game.play(move("Daun", 1), order("Fritz", "march 13"), "syw.resolve --dice 12,1")
        self.assertEqual((game.squares("Fritz"), game.reports("Prussia")), ([13], {}))

    def test_orders_that_a_correction_spoils_are_dropped(self):
        game = self.war(army("Fritz", 33, "march 28"), then=move("Fritz", 21) + "syw.resolve")
        self.assertEqual(game.squares("Fritz"), [21])
        self.assertIn("cannot carry out its orders", game.told("Prussia"))

    def test_an_army_taken_from_the_battlefield_does_not_retreat_as_well(self):
        game = self.turn(army("Fritz", 18, meet="attack"), army("Daun", 18), rolls=[12],
                         then=move("Daun", 11) + result("Prussia"))
        self.assertEqual(game.squares("Daun"), [11])

    def test_a_correction_must_name_a_square(self):
        self.refuses(self.war(army("Fritz", 33)), "no square 144", "syw.square square=144 flipped=true")


class CommonCommands(WarCase):
    def test_a_third_side_and_an_empty_army_take_no_part(self):
        game = self.war(army("Fritz", 23, "march 18, march 13"), then=(
            f"side.add name=Saxony\nunit.add name=Saxons side=Saxony at={centre(18)}\n"
            f"unit.add name=Shell side=Alliance at={centre(18)}\nunit.add name=Wing side=Prussia formation=true"))
        for cause, line in (("two sides at war", add_brigade("Saxony", "Guard")), ("not in the field", order("Saxons")),
                            ("not in the field", order("Wing")), ("two sides at war", "syw.peace winner=Saxony"),
                            ("both of its sides", "side.remove side=Alliance")):
            self.refuses(game, cause, line)
        game.play("syw.resolve --dice 12,12,1")
        self.assertEqual((game.squares("Fritz"), game.will("Saxony"), game.view("Saxony")["brigades"]),
                         ([13], [None, None], []))
        game.run("autoplay", "--turns", "2")
        game.play("side.remove side=Saxony").run("check")

    def test_a_new_scale_leaves_armies_in_their_squares(self):
        game = self.war(army("Fritz", 23, "march 18"), army("Daun", 5), then="map.calibrate from=0,0 to=1000,0 km=7")
        self.refuses(game, "cannot be turned", "map.rotate degrees=90")
        game.play("syw.resolve --dice 12")
        self.assertEqual(game.squares("Fritz", "Daun"), [18, 5])
        for name, square in (("Fritz", 18), ("Daun", 5)):
            self.assert_near(game.positions()[name], game.view()["squares"][square - 1]["at"])

    def test_names_stay_as_typed(self):
        name = "Prince d´Orange <1/34> & 100%s"
        game = self.passed(army("Fritz", 23, "march 18", meet="attack"), army("Daun", 18), then=(
            f"unit.rename unit=Fritz name='{name}'\nside.edit side=Alliance name=Austria/Russia\n"
            "syw.resolve --dice 12\n" + result("Austria/Russia")))
        self.assertEqual(game.force("Prussia")["army"], name)
        self.assertIn(f"{name} retreats", game.told("Prussia"))
        self.assertIn("victory for Austria/Russia", game.told("Austria/Russia"))

    def test_a_bare_campaign_plays_itself(self):
        for game in (self.new("syw"), self.start(ROSTERS)):
            self.assertEqual(game.json("autoplay", "--turns", "4")["played"], 4)
            game.run("check")
