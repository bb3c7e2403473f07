"""Orders, effort tests, movement and scouting."""

import collections
import re

from harness import dice_of, run_json
from war import WarCase, army, order

HUSSARS = ["hussars hussars"]

# Dice for a scouting contest by two hussar regiments, whose factor is 6, against no screen and no river.
MISLED, LOWER, EQUAL, HIGHER, DOUBLE = (1, 12), (2, 12), (2, 8), (2, 5), (2, 4)


def odds(field, out_of, *words):
    ways = collections.Counter()
    for row in run_json("odds", *words)["results"]:
        ways[row["result"][field]] += row["probability"] * out_of
    return {outcome: round(count, 6) for outcome, count in ways.items()}


def marches(game):
    """Each pulse that was played, with the steps taken in it."""
    return {int(entry["text"][-1]): re.findall(r"^(\w+).* marches from \d+ to (\d+)", "\n".join(entry["details"]), re.M)
            for entry in game.json("journal") if entry["text"].startswith("Movement pulse")}


class Efforts(WarCase):
    def assert_needs(self, fields, *needs):
        """The last of the efforts is passed on the last of `needs`, and on nothing lower."""
        *earlier, last = needs
        self.assert_rulings("syw.efforts", [(fields, list(needs), {"completed": len(needs)}),
                                            (fields, earlier + [last - 1] * (3 - len(earlier)),
                                             {"completed": len(earlier)})])

    def test_s3_terrain_is_that_of_the_square_reached(self):
        self.assert_needs({"square": 34, "efforts": ["march 29", "march 24", "resupply"]}, 4, 6, 5)
        self.assert_needs({"square": 34, "efforts": ["march 29", "manoeuvre"]}, 4, 6)
        self.assert_needs({"square": 29, "efforts": ["march 34", "screen"]}, 6, 6)
        game = self.war(army("Fritz", 34, "march 29, scout 33 35, resupply", HUSSARS),
                        then="syw.test-efforts --dice 4,4,5\nsyw.scout --dice 2,8,2,8")
        self.assertEqual(game.results("syw.efforts", "completed"), [2])
        self.assertEqual(game.results("syw.scouting", "outcome"), ["equal"] * 2)

    def test_s4_a_river_hinders_marching_out_and_scouting_in(self):
        self.assert_needs({"square": 21, "efforts": ["march 16", "resupply", "march 11"]}, 5, 5, 6)
        game = self.war(army("Fritz", 27, "march 28"), army("Henry", 27, "march 28", pontoons=True),
                        army("Daun", 11, "scout 16 12", HUSSARS, pontoons=True),
                        then="syw.resolve --dice 5,5,5,5,5,2,8,2,8")
        self.assertEqual(game.squares("Fritz", "Henry"), [27, 28])
        self.assertEqual(game.results("syw.scouting", "outcome"), ["lower", "equal"])

    def test_s19_a_failure_spends_a_test_and_is_tried_again(self):
        for rolls, square in (("5,4,4", 29), ("4,5,4", 30), ("4,4,5", 25), ("4,4,4", 24), ("5,3,3", 25)):
            with self.subTest(rolls):
                game = self.war(army("Fritz", 24, "march 25, march 30, march 29"), then=f"syw.resolve --dice {rolls}")
                self.assertEqual(game.squares("Fritz"), [square])
        game = self.war(army("Fritz", 24, "screen, march 23", ["line tired=1"], rating=-2),
                        army("Henry", 24, "march 23", rating=2), then="syw.resolve --dice 7,8,8,2,3")
        self.assertEqual(game.squares("Fritz", "Henry"), [23, 23])
        self.assertEqual([dice_of(card) for card in game.cards("syw.efforts")], [[7, 8, 8], [2, 3]])

    def test_s19_no_die_is_automatic(self):
        self.assert_rulings("syw.efforts", [
            ({"square": 24, "tired": 8, "efforts": ["screen"]}, [12] * 3, {"completed": 0}),
            ({"square": 23, "rating": 2, "efforts": ["screen"]}, [1, 2], {"completed": 1})])

    def test_s19_the_odds(self):
        self.assertEqual(odds("completed", 27, "syw.efforts", "square=24", "efforts=screen,resupply,reinforce"),
                         {0: 1, 1: 6, 2: 12, 3: 8})

    def test_s20_resupply_comes_after_the_tests_and_before_the_battle(self):
        game = self.war(army("Fritz", 24, "resupply, march 23", ["line tired=1"]), army("Daun", 24, meet="attack"),
                        then="syw.resolve --dice 6,5,5,12")
        self.assertEqual((game.squares("Fritz"), game.fielded("Prussia", "tired"), game.will()), ([24], [0], [99, 90]))

    def test_s21_only_marching_and_scouting_repeat(self):
        game = self.war(army("Fritz", 28, "scout 27 29, scout 32 33, scout 23 24", HUSSARS))
        for effort in ("screen", "manoeuvre", "resupply", "reinforce", "reorganise"):
            self.refuses(game, "twice", order("Fritz", f"{effort}, march 23, {effort}"))
        for cause, efforts in (("only once", "scout 27 29, scout 29 33"), ("only once", "scout 27 27"),
                               ("at most three", "screen, resupply, reinforce, manoeuvre"), ("one of march", "forage"),
                               ("not an effort", "march"), ("not an effort", "scout 27"), ("not an effort", "screen 4"),
                               ("eight squares", "march 33, march 36"), ("eight squares", "march 28")):
            self.refuses(game, cause, order("Fritz", efforts))

    def test_s22_posture_limits_the_marches_ordered(self):
        route = ["march 28", "march 23", "march 24"]
        self.assert_rulings("syw.check-orders", (
            ({"square": 33, "posture": posture, "efforts": route[:count]}, [], {"legal": count <= most})
            for posture, most in (("cautious", 1), ("ready", 2), ("aggressive", 3)) for count in range(4)))
        game = self.war(army("Fritz", 33, ", ".join(route)))
        self.refuses(game, "cannot be Cautious", order("Fritz", ", ".join(route[:2]), "cautious"))
        self.refuses(game, "must be Aggressive", order("Fritz", ", ".join(route), "ready"))
        game.play("syw.test-efforts --dice 1,1,1")
        self.assertEqual(game.named("armies")["Fritz"]["orders"]["posture"], "aggressive")
        self.refuses(game, "under way", order("Fritz"))


class Movement(WarCase):
    def test_s23_the_longest_marches_set_off_first(self):
        for switch, pulse in (("false", 3), ("true", 1)):
            game = self.war(army("Fritz", 33, "march 28, march 23, march 24"), army("Henry", 34, "march 30, march 25"),
                            army("Moritz", 31, "march 26"), army("Daun", 3, "march 4, march 10, march 15"),
                            first=f"syw.options pulses_as_ordered={switch}",
                            then="syw.test-efforts --dice 12,12,12,12,12,12,1,1,12\n" + "syw.march\n" * 3)
            expected = {1: [("Fritz", "28")], 2: [("Fritz", "23"), ("Henry", "30")],
                        3: [("Fritz", "24"), ("Henry", "25"), ("Moritz", "26")]}
            expected[pulse].append(("Daun", "4"))
            self.assertEqual(marches(game), expected)

    def test_s24_an_outscouted_army_moves_second(self):
        for contest, square in ((EQUAL, 12), (HIGHER, 13), (DOUBLE, 13)):
            game = self.turn(army("Fritz", 18, "scout 13 23, march 13", HUSSARS), army("Daun", 13, "march 12"),
                             rolls=contest + EQUAL + (1,) * (square == 12))
            self.assertEqual(game.squares("Fritz", "Daun"), [13, square])

    def test_s24_any_enemy_outscouts_and_both_sides_may_be(self):
        scouts = [army("Fritz", 18, "march 13"), army("Henry", 17, "scout 13 23", HUSSARS)]
        game = self.passed(*scouts, army("Daun", 13, "march 12"), then="syw.scout --dice 6,1,6,1\nsyw.march")
        self.assertEqual(game.squares("Fritz", "Daun"), [13, 13])
        game = self.passed(*scouts, army("Daun", 13, "scout 18 8, march 12", HUSSARS),
                           then="syw.scout --dice 6,1,6,1,6,1,6,1\nsyw.march")
        self.assertEqual(game.squares("Fritz", "Daun"), [13, 12])

    def test_s25_enemies_that_would_swap_squares_meet(self):
        armies = army("Fritz", 17, "march 18, march 19", rating=1), army("Daun", 18, "march 17, march 16")
        for rolls, square in (((5, 5), 18), ((5, 7), 17), ((5, 6, 1, 2, 1, 3), 17)):
            self.assertEqual(self.turn(*armies, rolls=rolls).squares("Fritz", "Daun"), [square] * 2)
        self.assertEqual(self.turn(*armies, first="syw.options pass_through=true").squares("Fritz", "Daun"), [19, 16])

    def test_s25_crossing_diagonals_do_not(self):
        game = self.turn(army("Fritz", 22, "march 18"), army("Daun", 17, "march 23"))
        self.assertEqual((game.squares("Fritz", "Daun"), game.cards("syw.crossing")), ([18, 23], []))

    def test_s26_only_an_enemys_arrival_halts(self):
        game = self.turn(army("Fritz", 28, "march 23, march 18, march 13"), army("Henry", 23, "march 24"),
                         army("Moritz", 18, "march 17"), army("Daun", 18, "march 13, resupply", ["line tired=1"]))
        self.assertEqual((game.squares("Fritz", "Henry", "Moritz", "Daun"), game.will()), ([18, 24, 18, 18], [100, 89]))
        game = self.turn(army("Fritz", 18, "march 23"), army("Daun", 18, "march 19, march 20"))
        self.assertEqual(game.squares("Fritz", "Daun"), [23, 20])

    def test_s26_columns_that_enter_a_square_together_meet_there(self):
        game = self.turn(army("Fritz", 23, "march 18, march 12"), army("Daun", 13, "march 18, march 24"))
        self.assertEqual(game.squares("Fritz", "Daun"), [18, 18])

    def test_s27_advancing_from_a_shared_square(self):
        game = self.war(army("Fritz", 18), army("Henry", 28), army("Moritz", 13), army("Daun", 18), army("Lacy", 28),
                        army("Loudon", 13),
                        first="syw.square square=12 occupied=true\nsyw.square square=22 occupied=true")
        for name, square in (("Fritz", 13), ("Fritz", 14), ("Henry", 22), ("Moritz", 8), ("Daun", 23), ("Lacy", 33)):
            self.refuses(game, "advance only", order(name, f"screen, march {square}"))
        game.play(*(order(name, efforts) for name, efforts in (
            ("Fritz", "march 12, march 7"), ("Fritz", "march 19, march 14"), ("Henry", "march 23"),
            ("Daun", "march 22"),
            ("Loudon", "march 18"), ("Moritz", "march 14"), ("Lacy", "march 23"), ("Lacy", "march 29"))))


class Scouting(WarCase):
    def test_s5_scouts_do_not_pass_through_a_river_square(self):
        game = self.war(army("Fritz", 23, "scout 18 17", HUSSARS), army("Henry", 18, "scout 13 8", HUSSARS),
                        army("Moritz", 28, "scout 23 18", HUSSARS))
        for efforts in ("scout 18 13", "scout 13 18"):
            self.refuses(game, "through a river", order("Fritz", efforts))
        self.refuses(game, "through a river", order("Henry", "scout 14 9"))

    def test_s28_which_squares_and_by_whom(self):
        game = self.war(army("Fritz", 28, "scout 28 23", HUSSARS), army("Henry", 28, of=["light-infantry"]),
                        army("Moritz", 28, "scout 29 25, scout 23 33", ["cuirassiers"]))
        self.refuses(game, "no cavalry", order("Henry", "scout 23 24"))
        for efforts in ("scout 23 13", "scout 33 18", "scout 26 21", "march 23, scout 17 18"):
            self.refuses(game, "two squares next to", order("Fritz", efforts))
        game.play(order("Fritz"), "syw.resolve --dice 12,12," + "3,3," * 3 + "3,4")
        self.assertEqual(game.results("syw.scouting", "outcome"), ["equal"] * 3 + ["lower"])

    def test_scouting_factors_are_summed_over_the_army(self):
        game = self.turn(army("Fritz", 28, "scout 23 24",
                              ["hussars dragoons cuirassiers", "dragoons cossacks", "line"]),
                         rolls=(2, 10, 2, 11))
        self.assertEqual(game.results("syw.scouting", "outcome"), ["equal", "lower"])

    def test_what_each_result_reports(self):
        enemy = army("Daun", 24, of=["line line", "hussars"], guns=3), army("Lacy", 24, of=["grenadiers"] * 5)
        for contest, numbers, natures in ((LOWER, "", 0), (EQUAL, "2 7", 0), (HIGHER, "2 5", 0), (DOUBLE, None, 3)):
            game = self.passed(army("Fritz", 28, "scout 24 23", HUSSARS), *enemy,
                               then="syw.scout --dice %d,%d,%d,%d" % (contest * 2))
            reports = game.reports("Prussia")
            self.assertEqual(list(reports), [24])
            self.assertEqual(sum(word in reports[24] for word in ("line", "hussar", "grenadier")), natures)
            self.assertEqual("3 batteries" in reports[24], contest == DOUBLE)
            self.assertEqual("2 armies with 7 brigades" in reports[24], contest == EQUAL)
            if numbers is not None:
                self.assertEqual(sorted(re.findall(r"\d+", reports[24])), numbers.split())

    def test_s29_the_odds(self):
        for switch, counts in (("false", (9, 30, 6, 23, 4)), ("true", (9, 30, 6, 12, 15))):
            self.assertEqual(odds("outcome", 72, "syw.scouting", "hussars=2", "screen=4", f"deduct_screen={switch}"),
                             dict(zip(("misled", "lower", "equal", "higher", "double"), counts)))

    def test_s29_a_screen_counts_once(self):
        for switch, outcome in (("false", "higher"), ("true", "double")):
            game = self.turn(army("Fritz", 18, "scout 13 23", HUSSARS), army("Daun", 13, "screen", ["dragoons"] * 4),
                             rolls=(2, 2) + EQUAL, first=f"syw.options deduct_screen={switch}")
            self.assertEqual(game.results("syw.scouting", "outcome"), [outcome, "equal"])

    def test_s30_a_screen_covers_its_square_and_what_is_scouted_through_it(self):
        game = self.war(army("Fritz", 18, "scout 13 8, scout 12 7, scout 14 19", HUSSARS),
                        army("Daun", 13, "screen, march 12", ["light-infantry line", "cuirassiers cossacks"]),
                        army("Lacy", 13, "screen", ["hussars"]), army("Loudon", 12, "screen", HUSSARS),
                        army("Browne", 7, "screen", ["dragoons"]), army("Nadasdy", 14, "screen", HUSSARS),
                        then="syw.test-efforts --dice 12,12,12,12,12,12,1,1,1,12,12\nsyw.scout")
        self.assertEqual({card["facts"]["square"]: card["facts"]["screen"] for card in game.cards("syw.scouting")},
                         {13: 4, 8: 4, 12: 0, 7: 1, 14: 2, 19: 0})

    def test_s31_a_natural_one_misleads_only_when_it_loses(self):
        self.assert_rulings("syw.scouting", (({"hussars": 2}, [1, die], {"outcome": outcome})
                                             for die, outcome in ((8, "misled"), (7, "equal"), (6, "higher"))))
        game = self.turn(army("Fritz", 23, "scout 18 24, march 18", HUSSARS, meet="withdraw"), army("Henry", 23),
                         army("Daun", 18, of=["line"] * 7), rolls=MISLED * 2)
        self.assertEqual(game.told("Prussia").count("a light enemy presence"), 2)
        self.assertEqual((game.squares("Fritz"), game.cards("syw.contact")), ([18], []))

    def test_s31_the_ban_is_on_the_scouting_army_that_enters(self):
        game = self.turn(army("Fritz", 18, "scout 18 24", HUSSARS, meet="withdraw"),
                         army("Henry", 23, "march 18", meet="withdraw"), army("Daun", 18), rolls=MISLED * 2 + (3, 3))
        self.assertEqual(game.results("syw.contact", "total"), [4, 4])

    def test_s32_double_is_at_least_twice(self):
        self.assert_rulings("syw.scouting", (({"hussars": 2, "screen": 2}, [die, 3], {"outcome": outcome})
                                             for die, outcome in ((4, "double"), (3, "higher"))))

    def test_s33_scouts_report_positions_before_movement(self):
        game = self.passed(army("Fritz", 18, "scout 12 13", HUSSARS), army("Daun", 12, "march 13"),
                           then="syw.scout --dice 2,8,2,8\nsyw.march")
        self.assertEqual((list(game.reports("Prussia")), game.squares("Daun")), ([12], [13]))

    def test_s34_the_sides_best_result_is_the_one_modifier(self):
        for first, second, total in ((LOWER, LOWER, 1), (LOWER, EQUAL, 2), (HIGHER, HIGHER, 3), (DOUBLE, LOWER, 4)):
            game = self.turn(army("Fritz", 24, meet="attack"), army("Henry", 28, "scout 24 23", HUSSARS),
                             army("Moritz", 28, "scout 24 23", HUSSARS), army("Daun", 24, meet="attack"),
                             rolls=first + DOUBLE + second + DOUBLE + (2, 2))
            self.assertEqual(game.results("syw.contact", "total"), [total, 2])
        game.play(order("Fritz", meet="attack"), order("Daun"), "syw.resolve --dice 2")
        self.assertEqual(game.results("syw.contact", "total")[-1], 2, "last turn’s scouting is forgotten")

    def test_s35_sharing_a_square_informs_but_lifts_no_penalty(self):
        enemy = army("Daun", 24, of=["line"] * 2), army("Lacy", 24, of=["line"] * 3)
        game = self.turn(army("Fritz", 28, "scout 24 23, march 24", HUSSARS, meet="attack"), *enemy,
                         rolls=LOWER * 2 + (5,))
        self.assertEqual((game.results("syw.contact", "success"), game.reports("Prussia")),
                         ([False], {24: "2 armies with 5 brigades in all"}))
        self.assertRegex(game.reports("Alliance")[24], r"\b1 brigade")
        game = self.turn(army("Fritz", 28, "scout 24 23, march 24", HUSSARS), *enemy, rolls=HIGHER * 2)
        self.assertEqual(sorted(re.findall(r"\d+", game.reports("Prussia")[24])), ["2", "3"])
