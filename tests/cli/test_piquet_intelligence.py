"""Piquet intelligence. A day's march is 6 km here, so a day's ride is 9 km."""

from duchy import ECK, KREUZ, MARK, NORDORF, OSTBURG, SUDAU, WESTHEIM, card, duchy, group
from harness import Case

ANHALT = group("Anhalt", "Blue", WESTHEIM)
DAUN = group("Daun", "Red", OSTBURG, "infantry=3 cavalry=1")
AT_ONCE = "piquet.intelligence-rules delivery=at-once\n"
NEXT_TURN = "piquet.end-turn\n" + card("Red", "dress-line")
REPORT = "piquet.turn-card side=Blue card=intelligence-report"


def beliefs(game, reader="Blue"):
    """Each report's place, and the stands that a staff reads in it."""
    shown = game.show("--as", reader)
    return [("{},{}".format(*report["at"]), stands)
            for report, stands in zip(shown["reports"], shown["intelligence"]["believed_stands"], strict=True)]


def known(game, reader="Blue"):
    return [game.run(verb, "--as", reader, "--json").stdout for verb in ("show", "journal", "pending")]


class Rulings(Case):
    def test_k32_andersons_ten_rows(self):
        rows = [(0, 0), (0, 0), (0, 25), (0, 50), (0, 100), (1, 0), (2, 0), (1, 25), (2, 50), (0, 0)]
        self.assert_rulings("piquet.intelligence", [
            ({"spies": 0}, [roll], {"days_off": days, "percent_off": percent, "fabricated": roll == 10})
            for roll, (days, percent) in enumerate(rows, 1)])

    def test_k32_spies_subtract_and_the_roll_is_clamped(self):
        self.assert_rulings("piquet.intelligence", [
            ({"spies": 1}, [10], {"days_off": 2, "percent_off": 50, "fabricated": False}),
            ({"spies": 9}, [1], {"days_off": 0, "percent_off": 0, "fabricated": False}),
            ({"spies": -3}, [9], {"fabricated": True})])

    def test_k32_errors_go_either_way_and_round_to_a_stand(self):
        self.assert_rulings("piquet.miscount", [
            ({"stands": stands, "percent_off": percent}, dice, {"stands": reported})
            for stands, percent, dice, reported in ((16, 25, [3], 12), (16, 25, [4], 20), (9, 25, [1], 7),
                                                    (9, 25, [6], 11), (1, 75, [1], 1), (7, 100, [], 14))])


class Intelligence(Case):
    def game(self, options, script="", groups=ANHALT + DAUN):
        return self.new("piquet", duchy(options + " day_km=6", groups) + "piquet.begin\n" + script)

    def test_a_random_pick_is_named_to_the_referee_alone(self):
        game = self.game("intelligence=imperfect", REPORT + " --dice 2,1", ANHALT + DAUN + group("Lacy", "Red", MARK))
        self.assertIn("=> Lacy", game.run("journal").stdout)
        self.assertNotRegex(" ".join(known(game)), "Lacy|Daun")

    def test_k32_kellogg_gives_the_nearest_enemy_and_what_it_has(self):
        game = self.game("intelligence=exact", REPORT,
                         ANHALT + DAUN + group("Lacy", "Red", "12000,8000", "infantry=2 cavalry=1"))
        self.assertEqual(beliefs(game), [("12000,8000", 12)])
        self.assertIn("2 infantry units, 1 cavalry unit", game.show("--as", "Blue")["reports"][0]["text"])
        self.assertEqual(beliefs(game, "Red"), [])

    def test_k32_a_tie_for_nearest_is_broken_at_random(self):
        game = self.game("intelligence=exact", "", ANHALT + group("A", "Red", NORDORF) + group("B", "Red", SUDAU))
        for die, place in ((1, NORDORF), (2, SUDAU)):
            game.do(f"{REPORT} --dice {die}")
            self.assertEqual(beliefs(game), [(place, 8)])
            game.run("undo")

    def test_k32_false_places_are_a_march_or_two_away(self):
        """From Ostburg, only Mark is 6 km off. Kreuz and Eck are 12 km off, and the bridge 9 km."""
        game = self.game("intelligence=imperfect", AT_ONCE)
        for dice, expected in (("1", (OSTBURG, 16)), ("4,1", (OSTBURG, 8)), ("5", (OSTBURG, 32)), ("6", (MARK, 16)),
                               ("8,6", (MARK, 20))):
            game.do(f"{REPORT} --dice {dice}")
            self.assertEqual(beliefs(game), [expected], dice)
            game.run("undo")
        places = set()
        for lot in range(1, 5):
            game.do(f"{REPORT} --dice 7,{lot}")
            places.add(beliefs(game)[0][0])
            game.run("undo")
        self.assertEqual(places, {KREUZ, ECK, "10000,8000", "10000,2000"})

    def test_k32_a_sides_spies_better_its_reports(self):
        game = self.game("intelligence=imperfect", AT_ONCE + "piquet.spies side=Blue bonus=3")
        game.do(f"{REPORT} --dice 5")
        game.do(f"{REPORT.replace('Blue', 'Red')} --dice 5")
        self.assertEqual((beliefs(game), beliefs(game, "Red")), ([(OSTBURG, 16)], [(WESTHEIM, 16)]))

    def test_k32_a_fabrication_cannot_be_told_from_the_truth(self):
        true = self.game("intelligence=imperfect", "", ANHALT + group("Daun", "Red", "12200,8000", "infantry=5"))
        false = self.game("intelligence=imperfect")
        true.do(f"{REPORT} --dice 1")
        false.do(f"{REPORT} --dice 10,1")
        for game in true, false:
            game.do("piquet.end-turn")
        self.assertEqual(beliefs(false), [])
        self.assertEqual(known(true), known(false))

        coup, = false.show("--as", "Red")["intelligence"]["coups"]
        self.assertIn("piquet.fabricate", false.run("pending", "--as", "Red", "--json").stdout)
        self.refused(false, "", "do", "piquet.fabricate", f"coup={coup['id']}", "--as", "Blue")
        false.do(f"piquet.fabricate coup={coup['id']} at=13400,7700 stands=20 --as Red")
        for game in true, false:
            game.script(card("Red", "dress-line"))
        self.assertEqual(beliefs(false), [(MARK, 20)])
        self.assertEqual(known(true), known(false))
        self.assertEqual(false.show()["intelligence"]["coups"], [])

    def test_k32_the_staff_writes_a_fabrication_that_nobody_else_does(self):
        game = self.game("intelligence=imperfect")
        game.do(f"{REPORT} --dice 10,1")
        game.script(NEXT_TURN)
        (place, stands), = beliefs(game)
        self.assertNotEqual(place, OSTBURG)
        self.assertEqual(stands, 32)

    def test_the_referee_plants_and_edits_reports(self):
        true = self.game("intelligence=imperfect")
        true.do(f"{REPORT} --dice 1")
        true.script(NEXT_TURN)
        game = self.game("intelligence=imperfect", NEXT_TURN + "piquet.plant-report side=Blue at=18500,8200 stands=16")
        report, = game.show("--as", "Blue")["reports"]
        self.assertEqual([report], true.show("--as", "Blue")["reports"])

        for text, stands in (("2 brigades, some 30 stands", 30), ("a cloud of dust", -1)):
            game.do(f"report.edit report={report['id']} at={ECK} text='{text}'")
            self.assertEqual(beliefs(game), [(ECK, stands)])
        self.assertNotIn("Ostburg", " ".join(game.journal("--as", "Blue")))

    def test_old_sightings_leave_the_map(self):
        game = self.game("intelligence=exact", f"piquet.intelligence-rules kept_turns=1\n{REPORT}\npiquet.end-turn")
        self.assertEqual(len(beliefs(game)), 1)
        game.do("piquet.end-turn")
        self.assertEqual(beliefs(game), [])

    def test_k33_cavalry_scout_a_days_ride_by_road(self):
        game = self.game("intelligence=exact scouting=true", card("Blue", "cavalry-scouting"),
                         group("Anhalt", "Blue", MARK) + DAUN + group("Zieten", "Blue", "9900,8000", "cavalry=1"))
        self.assertEqual(beliefs(game), [])
        self.assertIn("The scouts of Zieten find no enemy within a day’s ride", game.journal("--as", "Blue"))
        self.refused(game, "Anhalt has no cavalry", "do", "piquet.send-scouts", "unit=Anhalt")
        game.script("unit.move unit=Zieten to=10000,8000\n" + card("Blue", "cavalry-scouting"))
        self.assertEqual(beliefs(game), [(OSTBURG, 16)])

    def test_k33_scouts_roll_on_andersons_table(self):
        game = self.game("intelligence=imperfect scouting=true", "", DAUN + group("Zieten", "Blue", MARK, "cavalry=1"))
        game.do("piquet.turn-card side=Blue card=cavalry-scouting --dice 5")
        game.script(NEXT_TURN)
        self.assertEqual(beliefs(game), [(OSTBURG, 32)])

    def test_k27_a_counter_moves_only_on_its_own_sides_card(self):
        game = self.game("reveal=true", f"unit.move unit=Daun to={MARK}\nunit.move unit=Anhalt to={KREUZ}\n"
                         + "piquet.end-turn\n" * 8)
        self.assertEqual((beliefs(game), beliefs(game, "Red")), ([(OSTBURG, -1)], [(WESTHEIM, -1)]))
        game.script(card("Red", "reveal-location"))
        self.assertEqual((beliefs(game), beliefs(game, "Red")), ([(MARK, -1)], [(WESTHEIM, -1)]))
        self.assertIn("Daun is revealed: Mark", game.journal("--as", "Blue"))

        game.do("unit.remove unit=Daun")
        self.assertEqual(beliefs(game), [(MARK, -1)])
        game.script(card("Red", "reveal-location"))
        self.assertEqual(beliefs(game), [])

    def test_k27_messages_wait_for_the_writers_card(self):
        post = ("player.add name=Anna side=Blue\nplayer.add name=Rita side=Red\n"
                "message.send to=Rita text=Zebra --as Anna\npiquet.end-turn\n")
        self.assertIn("Zebra", " ".join(self.game("", post).journal("--as", "Rita")))
        game = self.game("message_cards=true", post + card("Red", "message"))
        self.assertNotIn("Zebra", " ".join(game.journal("--as", "Rita")))
        game.script(card("Blue", "message"))
        self.assertIn("Zebra", " ".join(game.journal("--as", "Rita")))
