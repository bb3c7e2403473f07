"""Sightings: made by distance, going stale, edited and planted. A blank map is 20 km wide."""

import front
import war
from harness import Case
from test_couriers import known

FORCES = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=5000,5000
unit.add name=Baker side=Blue at=15000,12000
unit.add name=Anton side=Red at=8000,5000
player.add name=Anna side=Blue formations=Able
player.add name=Bert side=Blue formations=Baker
"""
AWAY = "unit.move unit=Anton to=19000,1000\n"


def reports(game, reader="Blue"):
    return game.show("--as", reader)["reports"]


def places(game, reader="Blue"):
    return [report["at"] for report in reports(game, reader)]


def sightings(game, reader="Blue"):
    return [line for line in game.journal("--as", reader) if "sighted" in line]


class Free(Case):
    def game(self, script):
        return self.new("free", FORCES + script)

    def test_sightings_reach_as_far_as_the_referee_says_when_the_turn_ends(self):
        self.assertEqual(places(self.game("unit.move unit=Anton to=5500,5000")), [])
        for script, seen in (("", True), ("unit.move unit=Anton to=8001,5000", False),
                             ("sighting.settings metres=2999", False), ("sighting.settings metres=0", False),
                             ("sighting.settings metres=3000", True)):
            with self.subTest(script):
                self.assertEqual(places(self.game(script + "\nturn.next")), [[8000, 5000]] * seen)

    def test_only_those_who_saw_it_know_of_it_and_each_hears_once(self):
        game = self.game("turn.next")
        self.assertEqual([(report["source"], report["turn"]) for report in reports(game, "Anna")], [("Able", 2)])
        self.assertEqual((places(game, "Bert"), sightings(game, "Bert")), ([], []))
        self.assertNotIn("Anton", known(game, "Blue"))
        game = self.game("unit.move unit=Baker to=9000,5000\nturn.next")
        self.assertEqual([len(sightings(game, reader)) for reader in ("Anna", "Bert", "Blue")], [1, 1, 1])

    def test_enemies_on_one_spot_cannot_be_counted(self):
        self.assertEqual(known(self.game("unit.add name=Berta side=Red at=8000,5000\nturn.next"), "Blue"),
                         known(self.game("turn.next"), "Blue"))

    def test_a_report_is_disproved_or_goes_stale_and_is_forgotten(self):
        self.assertEqual(places(self.game("turn.next\n" + AWAY + "turn.next")), [])
        game = self.game("turn.next\n" + AWAY + "unit.move unit=Able to=1000,5000\nturn.next")
        self.assertNotIn("stale", known(game, "Blue"))
        game.do("turn.next")
        self.assertIn("stale", known(game, "Blue"))
        game.script("turn.next\n" * 4)
        self.assertEqual(places(game), [[8000, 5000]])
        game.do("turn.next")
        self.assertEqual(places(game), [])

    def test_a_planted_or_moved_report_looks_like_a_true_one(self):
        true = self.game("turn.next")
        planted = self.game(AWAY + "turn.next\nreport.plant side=Blue at=8000,5000")
        moved = self.game("unit.move unit=Anton to=5000,7000\nturn.next")
        moved.do(f"report.edit report={reports(moved)[0]['id']} at=8000,5000")
        self.assertEqual(len(sightings(true)), 1)
        for reader in ("Blue", "Anna", "Bert"):
            self.assertEqual(known(planted, reader), known(true, reader))
            self.assertEqual(known(moved, reader), known(true, reader))

    def test_editing_or_removing_takes_back_the_line_and_undo_restores_it(self):
        game = self.game("report.add unit=Anton side=Blue text=Zebra")
        before, report = known(game, "Anna"), reports(game)[0]["id"]
        game.do(f"report.edit report={report} text=Yak symbol=armour source=Farmer")
        self.assertNotIn("Zebra", known(game, "Anna"))
        self.assertRegex("\n".join(sightings(game, "Anna")), r"\AEnemy sighted at .* by Farmer: Armour, Yak\Z")
        game.do(f"report.remove report={report}")
        self.assertEqual(game.journal("--as", "Blue"), self.game("").journal("--as", "Blue"))
        game.run("undo")
        game.run("undo")
        self.assertEqual(known(game, "Anna"), before)

    def test_what_went_out_on_an_earlier_turn_is_not_rewritten(self):
        game = self.game("sighting.settings metres=0\nreport.add unit=Anton side=Blue text=Zebra")
        game.run("dispatch", self.folder / "out")
        game.script(f"turn.next\nreport.edit report={reports(game)[0]['id']} text=Yak")
        self.assertEqual([line.split()[-1] for line in sightings(game, "Anna")], ["Zebra", "Yak"])

    def test_refusals(self):
        game = self.game("")
        for cause, fields in (("future", "turn=2"), ("future", "time=06:01"), ("another side’s", "enemy=Blue"),
                              ("another side", "observer=Anton"), ("Only the referee", "--as Red")):
            self.refused(game, cause, "do", "report.plant", "side=Blue", "at=1,1", *fields.split())


class Marching(Case):
    """Able makes 5 km an hour eastward along y=1000. Contact is at 3 km, and sight at 4."""

    def march(self, anton, first=""):
        return self.new("asl", front.first_day(
            front.element("Able", "Blue", "1000,1000", "posture=pursuit objective=19000,1000"),
            front.element("Anton", "Red", anton, "posture=hasty-defence")) + first + "\nasl.march")

    def test_an_enemy_that_is_passed_is_reported_as_no_more_than_a_presence(self):
        game = self.march("10000,4200")
        self.assertEqual([(report["at"], report["symbol"], report["text"], report["source"])
                          for report in reports(game)], [([10000, 4200], "unknown", "", "Able")])
        self.assertEqual(len(sightings(game)), 1)
        self.assert_near(places(game, "Red")[0], [7600, 1000])
        self.assertEqual(game.show()["contacts"], [])

    def test_nothing_is_seen_beyond_the_distance(self):
        self.assertEqual(places(self.march("10000,5001")), [])
        self.assertEqual(places(self.march("10000,4200", "sighting.settings metres=0")), [])


class OnTheGrid(war.WarCase):
    def scouted(self, daun):
        return self.turn(war.army("Fritz", 23, "scout 18 24", ["hussars hussars"]), war.army("Daun", daun),
                         rolls=(3, 6, 3, 6))

    def told(self, game):
        return "\n".join(game.journal("--as", "Prussia"))

    def test_scouts_are_the_source_and_the_whole_side_hears(self):
        report, = reports(self.scouted(18), "Prussia")
        self.assertEqual((report["source"], report["observers"]), ("Scouts from Fritz", []))

    def test_new_figures_leave_nothing_of_the_old(self):
        game = self.scouted(18)
        self.assertIn("1 brigade", self.told(game))
        game.do("syw.sighting side=Prussia square=18 armies=2 brigades=9")
        self.assertIn("Scouts from Fritz report on square 18: 2 armies with 9 brigades in all", self.told(game))
        self.assertNotIn("1 brigade", self.told(game))

    def test_a_dragged_report_takes_its_square_and_its_line_along(self):
        game = self.scouted(18)
        game.do(f"report.edit report={reports(game, 'Prussia')[0]['id']} at=74000,55000")
        self.assertEqual(places(game, "Prussia"), [[int(part) for part in war.centre(19).split(",")]])
        self.assertIn("on square 19", self.told(game))
        self.assertIn("on square 18: no enemy", self.told(game))

    def test_a_planted_report_looks_like_a_true_one(self):
        true, planted = self.scouted(18), self.scouted(3)
        planted.do("syw.sighting side=Prussia square=18 brigades=1")
        self.assertEqual(known(planted, "Prussia"), known(true, "Prussia"))
