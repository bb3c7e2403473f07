"""The Piquet turn: initiative, decks, marches, rivers, Staff Errors and contact."""

from duchy import CONTACT, ECK, KREUZ, MARK, NORDORF, OSTBURG, SUDAU, WESTHEIM, card, duchy, group
from harness import Case, cards, pdf_text

FOOT = card("Blue", "infantry-move")
EAST = f"piquet.order unit=Anhalt objective={MARK}\n"
TO_THE_FORD = f"piquet.order unit=Anhalt objective={ECK}\n"
STANDARD = ("infantry_move cavalry_move artillery_move difficult_terrain dress_line officer_check sapper_task "
            "staff_error").split()


def only(side, **counts):
    return f"piquet.deck side={side} " + " ".join(
        f"{name}={count}" for name, count in {**dict.fromkeys(STANDARD, 0), **counts}.items()) + "\n"


def staff_error(*dice):
    return f"piquet.turn-card side=Blue card=staff-error --dice {','.join(map(str, dice))}\n"


class TurnCase(Case):
    def game(self, script="", options="", groups=None):
        return self.new("piquet", duchy(options, groups) + script)

    def assert_at(self, game, *point, name="Anhalt"):
        self.assert_near(game.positions()[name], point, 2)

    def play(self, game, *names):
        state = game.show()["play"]
        return tuple(state[name] for name in names)


class Rulings(Case):
    def test_initiative_is_the_difference_up_to_what_the_phase_has_left(self):
        self.assert_rulings("piquet.initiative", [
            ({}, [15, 4], {"winner": 1, "impetus": 11}),
            ({}, [1, 20], {"winner": 2, "impetus": 19}),
            ({"left": 6}, [15, 4], {"winner": 1, "impetus": 6}),
            ({}, [9, 9], {"winner": 0, "impetus": 0}),
            ({"sides": ["A", "B", "C"]}, [3, 12, 17], {"winner": 3, "impetus": 5}),
            ({"sides": ["A", "B", "C"]}, [3, 3, 17], {"winner": 3, "impetus": 14}),
        ])

    def test_each_card_left_has_one_face_of_the_die(self):
        left = {"infantry_move": 2, "dress_line": 1, "supply": 1}
        self.assert_rulings("piquet.draw", [
            (left, [face], {"card": name})
            for face, name in enumerate(["infantry-move", "infantry-move", "dress-line", "supply"], 1)])

    def test_k22_the_staff_error_table_and_its_second_die(self):
        errors = ["left", "halt", "right", "half-rate", "questions", "questions"]
        rolled = {"rolls_direction": True}
        self.assert_rulings("piquet.staff-error", [
            *(({}, [face], {"error": error}) for face, error in enumerate(errors, 1)),
            (rolled, [1, 4], {"error": "right"}), (rolled, [3, 3], {"error": "left"}),
            (rolled, [2], {"error": "halt"})])


class Marching(TurnCase):
    def test_k13_a_route_follows_the_roads_and_carries_fractions(self):
        # A third off 1 km is 667 m, so three moves go 2 km: 1 km to Kreuz, and 1 km round the corner.
        game = self.game("piquet.begin\npiquet.set-weather weather=heavy-rain\n"
                         f"piquet.order unit=Anhalt objective={SUDAU}\n" + FOOT * 3,
                         "weather=simple infantry_km=1", group("Anhalt", "Blue", "6000,8000"))
        self.assert_at(game, 7000, 9000)

    def test_waypoints_are_kept_to_and_a_slow_march_goes_half_as_far(self):
        game = self.game(f"piquet.order unit=Anhalt via={NORDORF} objective={SUDAU}\n" + FOOT * 3)
        self.assert_at(game, 7000, 8000)
        game.script("piquet.order unit=Anhalt slowly=true\n" + FOOT)
        self.assert_at(game, 7000, 11000)

    def test_a_route_off_the_roads_is_refused(self):
        game = self.game("piquet.road points='15000,13000 19000,13000'\n")
        self.refused(game, "off the roads", "do", "piquet.order", "unit=Anhalt", "objective=2000,14500")
        self.refused(game, "No road leads", "do", "piquet.order", "unit=Anhalt", "objective=19000,13000")

    def test_k14_a_mixed_group_moves_once_on_the_card_of_its_slowest_arm(self):
        game = self.game(EAST + f"piquet.order unit=Horse objective={MARK}\n" + card("Blue", "cavalry-move"),
                         groups=group("Anhalt", "Blue", WESTHEIM, "infantry=1 cavalry=1")
                         + group("Horse", "Blue", WESTHEIM, "cavalry=1"))
        self.assertEqual(game.positions(), {"Anhalt": [1000, 8000], "Horse": [10000, 8000]})
        self.refused(game, "slowest arm", "do", "piquet.act", "unit=Anhalt")

        game.script("piquet.roll-initiative --dice 9,4\n" + FOOT)
        self.assert_at(game, 7000, 8000)
        self.assertEqual(self.play(game, "impetus"), (3,))
        self.refused(game, "already acted", "do", "piquet.act", "unit=Anhalt")

    def test_a_card_turned_with_the_last_impetus_waits_for_the_next(self):
        game = self.game(EAST + "piquet.roll-initiative --dice 5,4\npiquet.draw-card --dice 1\n")
        self.refused(game, "no impetus left", "do", "piquet.act", "unit=Anhalt")
        game.script("piquet.roll-initiative --dice 6,4\npiquet.act\n")
        self.assert_at(game, 7000, 8000)

    def test_a_tired_group_sits_out_a_card_unless_it_is_forced(self):
        game = self.game("piquet.begin\npiquet.set-weather weather=cold\n" + EAST + FOOT * 3,
                         "weather=seasonal infantry_km=1")
        self.assert_at(game, 3000, 8000)
        game.script(FOOT * 2 + "piquet.order unit=Anhalt force=true\n" + FOOT.strip() + " --dice 6,6\n")
        self.assert_at(game, 6000, 8000)

    def test_k18_a_group_halts_where_there_is_no_bridge_and_fords_on_a_later_card(self):
        game = self.game(TO_THE_FORD + FOOT * 2, groups=group("Anhalt", "Blue", NORDORF, "infantry=1 artillery=1"))
        self.assert_at(game, 9900, 2000)
        self.refused(game, "halted at a river", "do", "piquet.act", "unit=Anhalt")
        game.script(card("Blue", "difficult-terrain"))
        self.assert_at(game, 13000, 2000)

    def test_k18_a_flood_forbids_the_ford_but_sappers_can_bridge_it(self):
        game = self.game("piquet.begin\npiquet.set-weather weather=heavy-rain\n" + TO_THE_FORD
                         + card("Blue", "sapper-task") + FOOT + card("Blue", "difficult-terrain"),
                         "weather=simple", group("Anhalt", "Blue", NORDORF, "infantry=1 sappers=true"))
        self.assert_at(game, 9900, 2000)
        self.refused(game, "Heavy rain has flooded", "do", "piquet.act", "unit=Anhalt")
        game.script("piquet.roll-initiative --dice 9,4\n" + card("Blue", "sapper-task"))
        self.assertEqual(self.play(game, "impetus"), (3,))
        game.script(FOOT)
        self.assert_at(game, 13000, 2000)

    def test_k19_contact_halts_both_and_holds_up_the_turn(self):
        game = self.game(f"piquet.order unit=Daun objective={WESTHEIM}\n" + CONTACT)
        shown = game.show()
        self.assertEqual(([order["route"] for order in shown["orders"]], len(shown["battles"])), ([[], []], 1))
        self.assert_at(game, 18600, 8000)
        self.refused(game, "waiting for a battle", "do", "piquet.run")

    def test_k19_no_move_is_long_enough_to_pass_through_an_enemy(self):
        game = self.game(f"piquet.order unit=Anhalt objective={OSTBURG}\n" + FOOT, "infantry_km=50",
                         group("Anhalt", "Blue", WESTHEIM) + group("Daun", "Red", KREUZ) + group("Loudon", "Red", MARK))
        self.assert_at(game, 6600, 8000)


class Cards(TurnCase):
    def test_k15_the_starting_deck_and_its_changes(self):
        game = self.game("piquet.turn-rules extra_cavalry=2\n", "weather=simple intelligence=exact")
        deck = game.show()["decks"][0]["cards"]
        self.assertEqual([deck[name] for name in (*STANDARD, "weather_change", "intelligence_report", "stratagem")],
                         [3, 3, 2, 2, 3, 2, 1, 1, 1, 1, 0])
        (sheet, _) = [sheet["name"] for sheet in game.json("sheets") if sheet["kind"] == "deck"]
        text = pdf_text(game.print(sheet))
        self.assertIn("21 cards", text)
        self.assertEqual(text.count("Cavalry Move"), 5)

    def test_an_empty_deck_is_refused(self):
        game = self.game()
        self.refused(game, "would be empty", "script", stdin=only("Blue"))
        game.script("piquet.options weather=simple\n" + only("Blue") + "piquet.options weather=none\n")
        self.refused(game, "deck of Blue is empty", "do", "piquet.run")
        self.refused(game, "deck of Blue is empty", "do", "piquet.turn-card", "side=Red", "card=dress-line")

    def test_k16_dress_line_heroic_moment_and_brilliant_leader(self):
        game = self.game(EAST + f"piquet.order unit=Keith objective={MARK}\n" + card("Blue", "heroic-moment")
                         + card("Blue", "dress-line") + FOOT, "infantry_km=1",
                         group("Anhalt", "Blue", WESTHEIM) + group("Keith", "Blue", WESTHEIM))
        self.assertEqual(game.positions(), {"Anhalt": [2000, 8000], "Keith": [2000, 8000]})
        game.script(card("Blue", "heroic-moment") + card("Blue", "brilliant-leader") + "piquet.wild\npiquet.act\n")
        self.assertEqual(game.positions(), {"Anhalt": [4000, 8000], "Keith": [3000, 8000]})

    def test_k16_indecision_ends_the_impetus_and_a_stratagem_waits_for_the_umpire(self):
        game = self.game("piquet.roll-initiative --dice 14,4\n" + card("Blue", "stratagem"))
        self.assertEqual(game.json("pending")[0]["command"], "piquet.adjudicate")
        game.script("piquet.adjudicate note='A deserter talks'\n")
        self.assertIn("Stratagem: A deserter talks", game.journal("--as", "Blue"))
        self.assertEqual(self.play(game, "impetus"), (9,))
        game.script(card("Blue", "command-indecision"))
        self.assertEqual(self.play(game, "impetus"), (0,))

    def test_k16_deployment_offers_a_split_and_scouting_costs_an_impetus(self):
        game = self.game("piquet.roll-initiative --dice 14,4\n" + card("Blue", "deployment"),
                         "intelligence=exact scouting=true",
                         group("Anhalt", "Blue", KREUZ, "cavalry=2") + group("Daun", "Red", MARK))
        self.assertIn("piquet.split", [decision["command"] for decision in game.json("pending")])
        game.script(card("Blue", "cavalry-scouting"))
        self.assertEqual(self.play(game, "impetus"), (7,))
        self.assertEqual([report["at"] for report in game.show("--as", "Blue")["reports"]], [[13000, 8000]])

    def test_k17_a_tie_or_an_exhausted_deck_ends_the_turn(self):
        game = self.game(only("Blue", dress_line=2) + "piquet.run --dice 6,5,1,7,7\n")
        shown = game.show()
        self.assertEqual((shown["turn"], shown["date"]), (2, "1757-04-02"))
        self.assertEqual(shown["decks"][0]["turned"]["dress_line"], 0)
        self.assertEqual(game.do("piquet.run --dice 19,5,1,1")["text"], "Turn 2 ended with the last card of a deck")

    def test_a_phase_has_twenty_impetus(self):
        game = self.game("piquet.roll-initiative --dice 18,3\npiquet.pass\npiquet.roll-initiative --dice 1,20\n")
        self.assertEqual(self.play(game, "impetus"), (5,))
        game.script("piquet.pass\npiquet.roll-initiative --dice 1,20\n")
        self.assertEqual(self.play(game, "impetus"), (19,))

    def test_a_run_keeps_no_card_for_a_draw_and_can_be_overruled(self):
        game = self.game(EAST)
        entry = game.do("piquet.run")
        self.assertEqual(cards(entry, "piquet.draw"), [])
        self.assertEqual(game.overrule("1 --dice 8,8")["text"], "Turn 1 ended on a tied initiative")
        self.assert_at(game, 1000, 8000)

    def test_a_run_names_the_card_that_was_left_face_up(self):
        game = self.game(EAST + "piquet.roll-initiative --dice 12,2\n"
                         "piquet.turn-card side=Blue card=infantry-move act=false\n")
        self.assertRegex(game.do("piquet.run")["details"][1], r"^Infantry Move in Open \(still face up\)")

    def test_autoplay_says_that_roads_are_lacking(self):
        game = self.new("piquet", "piquet.options\nside.add name=Blue\nside.add name=Red\n")
        self.refused(game, "until the referee has done this: Trace a Road", "autoplay", "--turns", "1")

    def test_a_side_learns_nothing_of_the_enemys_cards_or_impetus(self):
        def seen(secrets):
            game = self.game(EAST + "piquet.roll-initiative --dice 2,12\n" + secrets
                             + "piquet.pass\npiquet.roll-initiative --dice 12,2\n" + "piquet.draw-card\n" * 4)
            return game.show("--as", "Blue"), game.json("journal", "--as", "Blue")

        self.assertEqual(seen(""), seen(f"piquet.order unit=Daun objective={ECK}\npiquet.deck side=Red dress_line=9\n"
                                        + card("Red", "infantry-move") + card("Red", "staff-error")))

    def test_a_side_is_told_how_many_of_each_card_it_turned(self):
        others = "cavalry_move artillery_move difficult_terrain officer_check sapper_task staff_error dress_line"
        deck = " ".join(f"{name}=0" for name in others.split())
        game = self.new("piquet", duchy() + f"piquet.deck side=Blue infantry_move=3 {deck}")
        game.do("piquet.run --dice 20,1,1,1,1")
        self.assertIn("You turned: 3 × Infantry Move in Open", game.journal("--as", "Blue"))


class StaffErrors(TurnCase):
    def test_k22_a_wrong_turning_waits_for_the_junction(self):
        for face, y in (1, 6000), (3, 10000):
            with self.subTest(face=face):
                game = self.game(EAST + staff_error(face) + FOOT * 2, "infantry_km=4")
                self.assert_at(game, 7000, y)

        # It finds its mistake at Sudau, 4 km on, and is back at Kreuz after 6 more.
        game.script(FOOT * 3)
        self.assert_at(game, 9000, 8000)

    def test_k22_with_no_such_branch_it_takes_a_road_that_was_not_ordered(self):
        game = self.game(f"piquet.order unit=Anhalt objective={OSTBURG}\n" + staff_error(3) + FOOT,
                         groups=group("Anhalt", "Blue", "11000,8000"))
        self.assert_at(game, 13000, 4000)

    def test_k22_a_halt_and_half_rate_end_with_the_turn(self):
        game = self.game(EAST + staff_error(2) + FOOT + "piquet.end-turn\n" + staff_error(4) + FOOT
                         + "piquet.end-turn\n" + FOOT)
        self.assert_at(game, 10000, 8000)

    def test_k22_a_random_group_questions_its_orders_until_its_own_officer_check(self):
        game = self.game(EAST + staff_error(2, 5) + "piquet.end-turn\n" + card("Red", "officer-check") + FOOT,
                         groups=group("Keith", "Blue", SUDAU) + group("Anhalt", "Blue", WESTHEIM))
        self.assert_at(game, 1000, 8000)
        game.script(card("Blue", "officer-check") + FOOT)
        self.assert_at(game, 7000, 8000)
