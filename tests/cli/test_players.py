"""Players: what each may know and order, acting for a late one, briefings and corrections."""

import json
import pathlib
import random

from harness import Campaign, run, write_png
from post import PostCase

KING = "The King’s Army"


def report(sent):
    return " ".join(pathlib.Path(sent["stem"] + ".txt").read_text(encoding="utf-8").split())


class Commands(PostCase):
    def test_every_sample_has_a_player_for_each_side_and_their_files_are_whole(self):
        for system in run("--help").stdout.splitlines()[-1].split()[1:]:
            with self.subTest(system):
                game = self.new(system, sample=True)
                game.run("autoplay", "--turns", "2")
                shown = game.show()
                self.assertEqual({player["side"] for player in shown["players"]},
                                 {side["name"] for side in shown["sides"]})
                for desk, player in zip(self.desks(game), shown["players"], strict=True):
                    self.assertIn("sound", desk.run("check").stdout)
                    self.assertEqual(desk.show()["units"], game.show("--as", player["side"])["units"])

    def test_the_commander_of_a_formation_sees_and_orders_only_that(self):
        game = self.sample("asl", "player.add name=Reed side=Allies 'formations=Task Force Reed'")
        units = game.show()["units"]
        formation = next(unit["id"] for unit in units if unit["name"] == "Task Force Reed")
        own = [unit["name"] for unit in units if formation in (unit["id"], unit["parent"])]
        other = next(unit["name"] for unit in units if unit["side"] == "Allies" and unit["at"]
                     and unit["name"] not in own)
        game.run("do", "unit.move", f"unit={other}", "to=900,900")
        desk = self.desks(game)[2]
        self.assertEqual([unit["name"] for unit in desk.show()["units"]], own)
        self.assertNotIn(other.encode(), desk.path.read_bytes())
        self.assertTrue(any(other in line for line in game.journal("--as", "American commander")))
        self.refused(game, "no unit called", "do", "asl.order", f"unit={other}", "--as", "Reed")

    def test_a_superiors_unchanged_report_leaves_a_subordinates_orders_alone(self):
        game = self.sample("syw", "player.add name=Hussar side=Prussia 'formations=Advance Guard'\n"
                                  "syw.order 'unit=Advance Guard' efforts=screen --as Hussar")
        game.run("import", "orders", self.dispatch(game, "--side", "Prussian player")[0]["stem"] + ".txt")
        self.assertEqual(self.orders(game), {KING: [], "Army of the Marches": [], "Advance Guard": ["screen"]})

    def test_a_rolled_off_fight_is_news_only_to_those_who_command_in_it(self):
        game = self.new("free", "side.add name=Blue\nside.add name=Red\nunit.add name=Baker side=Blue\n"
                                "unit.add name=Able side=Blue at=5000,5000 strength=100\n"
                                "unit.add name=Anton side=Red at=5500,5000 strength=100\n"
                                "player.add name=Anna side=Blue formations=Baker\n"
                                "free.fight attacker=Able defender=Anton")
        self.assertIn("Able", " ".join(game.journal("--as", "Blue")))
        self.assertNotIn("Able", " ".join(game.journal("--as", "Anna")))

    def test_what_concerns_the_whole_side_is_not_for_the_commander_of_a_part(self):
        game = self.sample("syw", "player.add name=Hussar side=Prussia 'formations=Advance Guard'")
        self.refused(game, "commander of the whole side", "do", "staff.orders", "side=Prussia", "--as", "Hussar")
        self.assertEqual([decision["prompt"] for decision in game.json("pending", "--as", "Hussar")],
                         ["Advance Guard: orders"])
        self.refused(game, "own side", "do", "player.edit", "player=Hussar", "formations=Imperial Army")

    def test_a_players_own_overlay_is_kept_from_the_others_on_the_side(self):
        game = self.sample("syw", "player.add name=Second side=Prussia\n"
                                  "mark.add type=text points=9,9 text=Private --as Second\n"
                                  "overlay.add name=Shared side=Prussia")
        self.assertEqual([overlay["name"] for overlay in game.show("--as", "Prussian player")["overlays"]], ["Shared"])
        self.refused(game, "not for Second to change", "do", "overlay.remove", "overlay=Shared", "--as", "Second")

    def test_a_side_with_no_player_gets_no_dispatch(self):
        game = self.sample("syw", "player.remove 'player=Allied player'")
        self.assertEqual([sent["side"] for sent in self.dispatch(game)], ["Prussia"])
        self.refused(game, "no player", "dispatch", self.folder / "none", "--side", "Alliance")

    def test_a_large_map_is_cut_down_to_fit_the_post(self):
        noise = random.Random(1).randbytes(4200 * 3 + 4200)
        rows = [noise[shift:shift + 4200 * 3] for shift in random.Random(2).choices(range(4200), k=4200)]
        game = self.new("free", "side.add name=Blue\nplayer.add name=Anna side=Blue")
        game.run("import", "map", write_png(self.folder / "noise.png", 4200, 4200, rows))
        game.do("map.calibrate from=0,0 to=4200,0 km=42")
        self.assertGreater(game.path.stat().st_size, 11_000_000)
        desk = self.desks(game)[0]
        self.assertLess(desk.path.stat().st_size, 11_000_000)
        shown = desk.show()["map"]
        self.assertAlmostEqual(shown["width_px"] * shown["metres_per_pixel"], 42000)
        self.assertIn("sound", desk.run("check").stdout)


class Lateness(PostCase):
    def test_standing_orders_go_on_with_what_is_left_of_the_march(self):
        game = self.sample()
        game.script(f"syw.order 'unit={KING}' 'efforts=screen, march 28, march 23' on_meeting=withdraw\n"
                    "syw.resolve --dice 12,12,1\nplayer.late 'player=Prussian player' use=standing")
        king = game.show()["armies"][0]
        self.assertEqual((king["square"], king["orders"]["efforts"], king["orders"]["on_meeting"]),
                         (28, ["screen", "march 23"], "withdraw"))

    def test_each_remedy_answers_only_for_that_player_and_they_are_told(self):
        for use, words, moves in (("standing", "standing orders", False), ("default", "when they have none", False),
                                  ("staff", "your staff", True)):
            with self.subTest(use):
                game = self.sample()
                game.do(f"player.late 'player=Prussian player' use={use}")
                self.assertEqual(len(self.orders(game)), 3)
                self.assertEqual(any(self.orders(game).values()), moves)
                self.assertIn(words, " ".join(game.journal("--as", "Prussian player")))
                self.assertNotIn("in time", " ".join(game.journal("--as", "Allied player")))
                self.refused(game, "owes nothing", "do", "player.late", "player=Prussian player")

    def test_a_late_superior_does_not_answer_for_a_subordinate(self):
        for use in ("default", "staff"):
            game = self.sample("syw", "player.add name=Hussar side=Prussia 'formations=Advance Guard'")
            game.do(f"player.late 'player=Prussian player' use={use}")
            self.assertEqual(list(self.orders(game)), [KING, "Army of the Marches"])

    def test_the_deadline_is_in_the_report_and_lapses_with_its_turn(self):
        game = self.new("free", "side.add name=Blue\nunit.add name=Able side=Blue at=9,9\n"
                                "player.add name=Anna side=Blue\ndeadline.set date=2027-03-14 time=20:00")
        self.assertRegex(report(self.dispatch(game)[0]), "14 March 2027, 20:00")
        game.script("player.late player=Anna\nturn.next")
        later = report(self.dispatch(game)[0])
        self.assertNotIn("2027", later)
        self.assertIn("did not come in time", later)


class News(PostCase):
    def setUp(self):
        super().setUp()
        self.game = self.new("free", "side.add name=Blue\nside.add name=Red\nunit.add name=Able side=Blue\n"
                                     "unit.add name=Baker side=Blue\nunit.add name=Anton side=Red\n"
                                     "player.add name=Anna side=Blue\nplayer.add name=Rolf side=Red")

    def news(self):
        """The lines that each player's file counts as new."""
        found = []
        for sent in self.dispatch(self.game):
            desk = Campaign(pathlib.Path(sent["stem"] + ".acetate"))
            first = json.loads(desk.sql("SELECT body FROM entity WHERE kind = 'desk'")[0][0])["first_new"]
            found.append(" ".join(desk.journal()[first:]))
        return found

    def test_news_is_not_lost_by_making_the_files_again_nor_repeated_for_ever(self):
        self.dispatch(self.game)
        self.game.script("turn.next\nunit.move unit=Able to=100,100")
        self.dispatch(self.game)
        self.game.do("unit.move unit=Baker to=200,200")
        self.assertRegex(self.news()[0], "Able.*Baker")
        self.game.do("turn.next")
        self.assertRegex(self.news()[0], "^Baker")
        self.game.do("turn.next")
        self.assertNotRegex(self.news()[0], "Able|Baker")

    def test_news_starts_afresh_from_a_dispatch_that_was_answered(self):
        self.game.do("unit.move unit=Able to=100,100")
        self.take(self.game, self.letter(self.desks(self.game)[0], ""))
        self.game.do("unit.move unit=Baker to=200,200")
        self.assertRegex(self.news()[0], "^Baker")

    def test_a_new_player_is_briefed_on_everything(self):
        self.game.do("unit.move unit=Able to=100,100")
        self.dispatch(self.game)
        self.game.script("turn.next\nplayer.replace player=Anna name=Clara")
        self.assertEqual([sent["briefing"] for sent in self.dispatch(self.game)], [True, False])
        self.assertIn("Able is at", self.news()[0])

    def test_a_replaced_players_files_are_pointed_out(self):
        folder = self.folder / "post"
        self.assertEqual(self.game.run("dispatch", folder).stderr, "")
        self.game.do("player.replace player=Anna name=Clara")
        self.assertRegex(self.game.run("dispatch", folder, "--side", "Blue").stderr,
                         r"no longer a player.*\n• Anna \(Blue\) - turn 1\n$")

    def corrections(self):
        return [sent["correction"] for sent in self.dispatch(self.game)]

    def test_undoing_past_a_dispatch_warns_and_corrects_only_those_affected(self):
        self.game.do("unit.move unit=Able to=100,100")
        self.assertEqual(self.corrections(), [False, False])
        self.game.do("unit.move unit=Baker to=100,100")
        self.assertEqual(self.game.run("undo").stderr, "")
        self.assertIn("dispatches went out", self.game.run("undo").stderr)
        self.game.do("unit.move unit=Able to=900,900")
        sent = self.dispatch(self.game)
        self.assertEqual([each["correction"] for each in sent], [True, False])
        self.assertIn("correction", report(sent[0]).lower())
        self.game.do("unit.move unit=Baker to=500,500")
        self.assertEqual(self.corrections(), [True, False])
        self.game.do("turn.next")
        self.assertEqual(self.corrections(), [False, False])

    def test_redoing_leaves_nothing_to_correct(self):
        self.game.do("unit.move unit=Able to=100,100")
        self.dispatch(self.game)
        self.game.run("undo")
        self.game.run("redo")
        self.game.do("unit.move unit=Baker to=100,100")
        self.assertEqual(self.corrections(), [False, False])
