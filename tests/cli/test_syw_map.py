"""The grid, National Will and objectives."""

import pathlib
import re

from war import (BEGIN, DEPLOYED, ROSTERS, SECRET_OBJECTIVES, SIDES, WarCase, army, dice, move, order, quoted)

READY = ROSTERS + DEPLOYED + SECRET_OBJECTIVES

# From square 1, a row to a line.
TERRAIN = [+1, -1, +1, +1, 0,
           +1, +1, -1, +1, 0,
           0, +1, +1, 0, +1,
           0, +1, +1, -1, +1,
           0, +1, +1, 0, +1,
           +1, 0, +1, -1, +1,
           0, +1, +1, +1, 0]
RIVERS = [2, 8, 9, 14, 16, 17, 18, 19, 20, 22, 27, 32]


def values(objectives):
    return [(objective["square"], objective["value"]) for objective in objectives]


def resolve(*rolls):
    return f"syw.resolve{dice(*rolls)}"


class Rulings(WarCase):
    def test_each_has_a_test(self):
        tests = "".join(path.read_text(encoding="utf-8")
                        for path in pathlib.Path(__file__).parent.glob("test_syw_*.py"))
        self.assertEqual(set(range(1, 49)) - set(map(int, re.findall(r"^    def test_s(\d+)_", tests, re.M))), set())


class Grid(WarCase):
    def test_s1_the_map_is_the_printed_one(self):
        game = self.start(ROSTERS)
        squares = game.view()["squares"]
        self.assertEqual([square["terrain"] for square in squares], TERRAIN)
        self.assertEqual([[square["terrain"] for square in squares].count(value) for value in (1, 0, -1)], [21, 10, 4])
        self.assertEqual([square["river"] for square in squares], [-(n in RIVERS) for n in range(1, 36)])
        self.assertEqual(len(game.marked("river")), 12)
        self.assertEqual([square["land"] for square in squares], ["south"] * 15 + ["border"] * 5 + ["north"] * 15)
        self.assertEqual((game.marked("capital"), game.marked("flipped"), game.marked("occupied")), ([3, 33], [], []))
        self.assertEqual(game.view()["powers"], [{"side": "Prussia", "end": "north", "will": 100},
                                                 {"side": "Alliance", "end": "south", "will": 90}])
        self.assertLess(squares[32]["at"][1], squares[2]["at"][1], "north is at the top")

    def test_s2_a_square_has_eight_neighbours_and_no_edge_wraps(self):
        around = {13: {7, 8, 9, 12, 14, 17, 18, 19}, 1: {2, 6, 7}, 5: {4, 9, 10}, 16: {11, 12, 17, 21, 22},
                  35: {29, 30, 34}}
        self.assert_rulings("syw.check-orders", (
            ({"square": start, "efforts": [f"march {square}"]}, [], {"legal": square in neighbours})
            for start, neighbours in around.items() for square in range(1, 36)))

        game = self.war(army("Daun", 5), army("Lacy", 1, "march 7"), army("Loudon", 3, "march 7"))
        self.refuses(game, "eight squares", order("Daun", "march 6"))
        # Slipping between the rivers in 2 and 8 costs nothing.
        self.assertEqual(game.play(resolve(4, 4)).squares("Lacy", "Loudon"), [7, 7])

    def test_another_size(self):
        rows = ["south"] * 2 + ["border"] * 2 + ["north"] * 2
        squares = [{"land": land, "capital": column == 1 and row in (0, 5)}
                   for row, land in enumerate(rows) for column in range(4)]
        game = self.start(ROSTERS, f"syw.grid columns=4 squares={quoted(squares)}",
                          *(f"syw.deploy side={side}" for side in SIDES), "syw.objectives side=Prussia squares=1,5",
                          "syw.objectives side=Alliance squares=20,24", "syw.begin", "syw.resolve")
        self.assertEqual([(square - 1) // 4 for square, _ in values(game.view()["objectives"])], [0, 1, 2, 3, 4, 5])
        self.assertIn(game.squares("King")[0], range(21, 25))
        game.play(f"unit.move unit=Marshal to={'%d,%d' % tuple(game.view()['squares'][3]['at'])}")
        self.refuses(game, "eight squares", order("Marshal", "march 5"))
        self.refuses(game, "cannot change", f"syw.grid columns=3 squares={quoted(squares[:18])}")
        self.assertEqual(game.play(order("Marshal", "march 7"), resolve(5)).squares("Marshal"), [7])
        game.run("autoplay", "--turns", "5")
        game.run("check")

    def test_an_edited_table_map_keeps_its_row_and_column_or_is_cut_off(self):
        squares = [{"land": land, "capital": column == 1 and row in (0, 3)}
                   for row, land in enumerate(("south", "south", "north", "north")) for column in range(4)]
        game = self.start(ROSTERS, *(f"syw.lay-table square={square}" for square in (2, 5, 7, 19, 21)),
                          f"syw.grid columns=4 squares={quoted(squares)}")
        kept = game.sql("SELECT json_extract(body, '$.square') FROM entity WHERE kind = 'syw.battlefield' ORDER BY 1")
        self.assertEqual([square for square, in kept], [2, 6, 16])

    def test_a_grid_that_cannot_be_played_on_is_refused(self):
        game = self.start(ROSTERS)
        north, south = [{"land": "north"}] * 3, [{"land": "south"}] * 3
        good = [{"land": "south", "capital": True}] + south + north + [{"land": "north", "capital": True}]
        for cause, squares in (("whole rows", good[:-1]), ("rows", good[:2] + good[-2:]),
                               ("needs one capital", south[:1] + good[1:]), ("baseline", good[::-1]),
                               ("two rows", good[:2] + [{}, {}] + good[4:])):
            self.refuses(game, cause, f"syw.grid columns=2 squares={quoted(squares)}")


class Territory(WarCase):
    def test_s6_each_loss_and_recapture_is_rolled_afresh(self):
        game = self.turn(army("Fritz", 13), army("Daun", 1), rolls=[1])
        self.assertEqual(game.will(), [100, 85])
        self.assertEqual(game.play(move("Fritz", 18), move("Daun", 13), resolve(6)).will(), [100, 95])
        self.assertEqual(game.play(move("Daun", 1), move("Fritz", 13), resolve(3)).will(), [100, 88])

    def test_s7_a_square_changes_hands_when_one_side_alone_ends_the_turn_there(self):
        game = self.turn(army("Fritz", 18, "march 13, march 8"), army("Henry", 12), army("Daun", 12), rolls=[2])
        self.assertEqual((game.marked("occupied"), game.will()), ([8], [100, 84]))
        for changes in (move("Daun", 8) + order("Fritz") + order("Daun"), move("Daun", 1) + move("Fritz", 18)):
            game.play(move("Henry", 33), changes, "syw.resolve")
            self.assertEqual((game.marked("occupied", "Alliance"), game.will()), ([8], [100, 84]))
        self.assertEqual(game.view()["turn"], 4)

    def test_s7_switch_capture_in_passing(self):
        game = self.turn(army("Fritz", 18, "march 13, march 8"), rolls=[2, 2],
                         first="syw.options capture_in_passing=true")
        self.assertEqual((game.marked("occupied"), game.will()), ([8, 13], [100, 78]))

    def test_s8_only_the_borders_objective_is_ever_held(self):
        game = self.turn(army("Fritz", 16), army("Henry", 17), army("Daun", 20))
        self.assertEqual((game.will(), game.marked("occupied")), ([100, 82], []))
        game.play(move("Daun", 16), order("Fritz"), order("Daun"), "syw.resolve")
        self.assertEqual(game.will(), [100, 82])
        self.assertEqual(game.play(move("Fritz", 33), "syw.resolve", "syw.resolve").will(), [92, 90])
        self.assertEqual(game.cards("syw.square-worth"), [])
        self.refuses(game, "never occupied", "syw.square square=17 occupied=true")

    def test_s9_an_objective_adds_its_fixed_value_to_the_roll(self):
        game = self.turn(army("Fritz", 11), army("Daun", 1), rolls=[2], then="syw.resolve")
        self.assertEqual(game.will(), [100, 90 - 6 - 7])
        self.assertEqual(game.play(move("Fritz", 33), move("Daun", 11), resolve(5)).will(), [100, 77 + 9 + 7])

    def test_s10_what_is_doubled(self):
        for option, capital, corner in (("open_will", 5, 6), ("double_capitals", 10, 6), ("double_baselines", 5, 12)):
            with self.subTest(option):
                game = self.start(READY, f"syw.options {option}=true", BEGIN, move("North", 4), resolve(2))
                self.assertEqual(values(game.view()["secret_objectives"]), [(15, 6), (5, 14), (25, 8), (35, 18)])
                self.assertEqual(values(game.view()["objectives"])[:2], [(3, capital), (6, 6)])
                self.assertEqual(game.will(), [100, 90 - corner])

    def test_s11_a_players_objectives(self):
        game = self.start(ROSTERS + DEPLOYED)
        for cause, squares in (("different rows", "11,15"), ("different rows", "11,11"), ("enemy’s home", "11,18"),
                               ("enemy’s home", "23,11"), ("two objectives", "11"), ("two objectives", "1,6,11"),
                               ("no square 36", "11,36")):
            self.refuses(game, cause, f"syw.objectives side=Prussia squares={squares}")
        self.refuses(game, "two objectives", "syw.begin")

        game.play(SECRET_OBJECTIVES.replace("15,5", "11,5"), BEGIN)
        self.refuses(game, "before the war", "syw.objectives side=Prussia squares=1,6")
        self.assertEqual(values(game.view("Alliance")["objectives"]).count((11, 6)), 0)
        self.assertEqual(game.play(move("North", 11), resolve(1)).will(), [100, 90 - 5 - 7 - 6])
        self.assertEqual(game.play(move("North", 33), move("South", 11), resolve(1)).will(), [100, 90])
        self.assertIn((11, 6), values(game.view("Alliance")["objectives"]))
        self.assertEqual(values(game.view("Alliance")["secret_objectives"]), [(25, 8), (35, 18)])

    def test_s12_the_umpire_has_an_objective_in_each_row(self):
        game = self.start(READY)
        entry = game.do("syw.begin --dice 6,5,1,4,2,3,3,2,4,1,5,6,1,1,1,1")
        self.assertEqual([[die["faces"] for test in card["trace"] for die in test["dice"]]
                          for card in entry["rulings"][:7]], [[6]] + [[5, 6]] * 5 + [[6]])
        for side in SIDES:
            self.assertEqual(values(game.view(side)["objectives"]),
                             [(3, 10), (10, 5), (14, 6), (18, 7), (22, 8), (26, 9), (33, 10)])
        game.play(move("South", 33), resolve(1))
        self.assertEqual((game.will(), game.view()["finished"], game.view()["turn"]), ([85, 90], False, 2))

    def test_s13_the_war_ends_at_zero(self):
        for wills, finished, winner in (((6, 6), False, None), ((6, 5), True, "Prussia"), ((2, 6), True, "Alliance"),
                                        ((5, 1), True, None)):
            with self.subTest(wills):
                game = self.turn(army("Fritz", 13), army("Daun", 23), rolls=[1, 1], first="\n".join(
                    f"syw.power side={side} will={will}" for side, will in zip(SIDES, wills)))
                self.assertEqual((game.view()["finished"], game.view()["winner"]), (finished, winner))
        for line in ("syw.resolve", order("Fritz"), "syw.peace"):
            self.refuses(game, "war is over", line)

    def test_s13_a_steps_changes_are_all_made_before_the_check(self):
        game = self.turn(army("Fritz", 2), army("Daun", 13), rolls=[1, 1],
                         first="syw.power side=Alliance will=3\nsyw.square square=13 occupied=true")
        self.assertEqual((game.will(), game.view()["finished"]), ([100, 3], False))

    def test_s13_spending_the_last_point(self):
        game = self.passed(army("Fritz", 33, "resupply, reinforce", ["line tired=2 casualties=3"], ask=True),
                           first="syw.power side=Prussia will=3")
        works = "syw.choose-works unit=Fritz resupply=true recruits='[{\"brigade\":\"Fritz1\",\"points\":%d}]'"
        self.refuses(game, "only 3 to spend", works % 2)
        self.refuses(game, "last point", works % 1)
        game.play(works % 1 + " last_point=true", "syw.works")
        self.assertEqual((game.will(), game.view()["winner"]), ([0, 90], "Alliance"))

    def test_s13_nothing_spends_the_last_point_unasked(self):
        game = self.passed(*(army(name, 33, "resupply", ["line tired=2"]) for name in ("Fritz", "Henry")),
                           first="syw.power side=Prussia will=4", then="syw.works")
        self.assertEqual((game.will(), game.view()["finished"]), ([2, 90], False))

    def test_s13_nor_does_a_correction_after_the_spending_was_settled(self):
        game = self.passed(army("Fritz", 33, "resupply, reinforce", ["line tired=3 casualties=3"]),
                           then="syw.power side=Prussia will=3\nsyw.works")
        self.assertEqual((game.will(), game.view()["finished"]), ([1, 90], False))
        self.assertEqual([game.named("brigades")["Fritz1"][field] for field in ("tired", "casualties")], [3, 1])

    def test_s13_the_umpire_can_end_the_war(self):
        for line, winner in (("syw.peace", None), ("syw.peace winner=Alliance", "Alliance")):
            view = self.start(READY + BEGIN, line).view("Prussia")
            self.assertEqual((view["finished"], view["winner"]), (True, winner))
