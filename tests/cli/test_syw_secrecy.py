"""What one side is shown of the grid campaign must not depend on the other's secrets."""

import shlex

from harness import REFUSED
from war import (BEGIN, ROSTERS, SECRET_OBJECTIVES, WarCase, add_brigade, army, deploy, move, order, plan, reorganise,
                 result, share)

HUSSARS = ["hussars hussars"]


def outputs(game, side="Prussia"):
    return {verb: game.json(verb, "--as", side) for verb in ("show", "journal", "pending", "sheets")}


class Secrecy(WarCase):
    def assert_alike(self, games, *stages):
        """Each stage is what is done in both games, or a pair of what is done in each."""
        for stage in stages:
            for game, script in zip(games, [stage] * 2 if isinstance(stage, str) else stage):
                if script:
                    game.play(script)
            self.assertEqual(*map(outputs, games), stage)
        self.assertNotEqual(*(game.view("Alliance") for game in games))

    def refusal(self, game, line):
        return game.run("do", *shlex.split(line), "--as", "Prussia", statuses=(REFUSED,)).stderr

    def test_s48_what_a_player_sees(self):
        game = self.turn(army("Fritz", 13), army("Xyzzy", 3, "manoeuvre, march 4"), rolls=[1],
                         first="syw.chief side=Alliance name=XyzzyChief\nunit.edit unit=Fritz notes=XyzzyNote")
        view = game.view("Prussia")
        self.assertEqual([[each["name"] for each in view[kind]] for kind in ("units", "armies", "brigades", "chiefs")],
                         [["Fritz"], ["Fritz"], ["Fritz1"], ["King"]])
        self.assertEqual((game.marked("occupied", "Prussia"), len(view["objectives"])), ([13], 7))
        self.assertEqual([each["square"] for each in view["secret_objectives"]], [15, 5])
        self.assertEqual((game.will("Prussia"), game.will("Alliance")), ([100, None], [None, 85]))
        self.assertNotIn("Xyzzy", str(outputs(game)))
        self.assertNotIn("loses 5", game.told("Prussia"))
        self.assertEqual(game.play("syw.options open_will=true").will("Prussia"), [100, 85])
        self.assertEqual(game.play("syw.options open_will=false").will("Prussia"), [100, None])

    def test_setting_up(self):
        games = [self.start(ROSTERS + deploy("Prussia", plan("Fritz", 33, "PrussiaGuard", chief=True))) for _ in "ab"]
        self.assert_alike(
            games,
            (deploy("Alliance", plan("Daun", 1, "AllianceGuard", chief=True)) + SECRET_OBJECTIVES,
             "syw.brigade.remove brigade=AllianceGuard\nsyw.sample-force side=Alliance\nsyw.deploy side=Alliance\n"
             "syw.power side=Alliance will=7\nsyw.objectives side=Alliance squares=21,26\n"
             + SECRET_OBJECTIVES.replace("25,35", "33,22")),
            "syw.begin", "staff.orders side=Prussia")

    def test_a_turn_of_unseen_doings(self):
        fritz = army("Fritz", 23, "scout 18 24, march 18, manoeuvre", HUSSARS)
        idle = self.war(fritz, army("Daun", 1, None))
        busy = self.war(fritz, army("Browne", 13, "scout 18 12, manoeuvre, march 12", HUSSARS * 2, rating=2, guns=4),
                        *(army(name, 4, "reorganise, resupply, reinforce", ["line tired=1 casualties=1"], rating=2)
                          for name in ("Lacy", "Loudon")))
        self.assert_alike(
            (idle, busy), "",
            ("syw.test-efforts --dice 12,12,12\nsyw.resolve --dice 6,1,6,1",
             "syw.test-efforts --dice " + ",".join(["12"] * 12) + "\nsyw.resolve --dice 6,1,6,1,6,1,6,1\n"
             + reorganise("Alliance", share("Lacy", "Lacy1 Loudon1")) + "syw.resolve"),
            move("Fritz", 15) + "syw.resolve", "staff.orders side=Prussia")

    def test_being_outscouted_is_not_felt(self):
        games = [self.passed(army("Fritz", 18, "march 17"), army("Daun", 13, "scout 18 12", HUSSARS),
                             then=f"syw.scout --dice {rolls}") for rolls in ("6,1,6,1", "1,12,1,12")]
        self.assert_alike(games, "", "syw.resolve")

    def test_a_sealed_choice_and_the_enemys_array(self):
        def contact(first, second, name):
            return self.passed(army("Fritz", 24, meet="ask"), army(name, 24, of=first, meet="ask", guns=len(first)),
                               army("Lacy", 24, of=second, meet="ask", rating=len(first) - 2))

        games = [contact(["line"] * 2, ["line"] * 2, "Daun"),
                 contact(["hussars tired=2", "line casualties=3", "grenadiers"], ["cossacks"], "Browne")]
        self.assert_alike(games, "", ("", "syw.meet unit=Browne intent=withdraw\nsyw.meet unit=Lacy intent=attack"),
                          "syw.meet unit=Fritz intent=attack target=24Z --as Prussia",
                          ("syw.roll-contacts --dice 12\nsyw.draw-up", "syw.roll-contacts --dice 12,1,1\nsyw.draw-up"),
                          ("", "syw.call-support battle=battle-1"),
                          (result("Alliance", Fritz1=1), result("Alliance", fields="south_general_fell=true", Fritz1=1,
                                                                Browne1=2)))

    def test_an_unseen_enemy_sways_no_refusal(self):
        games = [self.passed(army("Fritz", 15, meet="ask"), army("Daun", 15), army("Lacy", square))
                 for square in (1, 20)]
        self.assertEqual(*(self.refusal(game, "syw.meet unit=Fritz intent=withdraw withdraw_to=10") for game in games))
        self.assert_alike(games, "syw.meet unit=Fritz intent=withdraw withdraw_to=20 --as Prussia")

    def test_an_enemys_things_are_as_if_they_did_not_exist(self):
        game = self.passed(army("Fritz", 18, meet="ask"), army("Daun", 18, meet="ask"))
        unit = game.named("units")["Daun"]["id"]
        for line, hidden in (
                ("syw.order unit=NAME", "Daun"), ("syw.order unit=NAME", unit), ("syw.meet unit=NAME", "Daun"),
                ("syw.choose-works unit=NAME", "Daun"), ("syw.take-role unit=NAME", "Daun"),
                ("syw.meet unit=Fritz intent=attack target=NAME", "18A"),
                ("syw.meet unit=Fritz intent=attack target=NAME", unit),
                ("syw.take-role unit=Fritz lends=NAME", "Daun1"),
                ("""syw.choose-works unit=Fritz recruits='[{"brigade":"NAME"}]'""", "Daun1"),
                (deploy("Prussia", plan("X", 33, "NAME")), "Daun1"),
                (reorganise("Prussia", share("NAME", "")), "Daun")):
            with self.subTest(line=line, hidden=hidden):
                self.assertEqual(*(self.refusal(game, line.replace("NAME", name)).replace(name, "NAME")
                                   for name in (hidden, "@9.9" if hidden == unit else "Nobody")))

    def test_a_side_commands_only_its_own(self):
        game = self.start(ROSTERS, add_brigade("Alliance", "Xyzzy"))
        for line in ("syw.deploy side=Alliance", "syw.objectives side=Alliance", "syw.power side=Prussia will=500",
                     "syw.brigade.remove brigade=PrussiaGuard", "syw.options open_will=true", BEGIN):
            self.assertNotIn("Xyzzy", self.refusal(game, line))
        game = self.war(army("Fritz", 18), army("Daun", 18))
        for line in ("syw.reorganise side=Alliance", "syw.resolve", "syw.test-efforts", move("Fritz", 3), "syw.peace"):
            self.refusal(game, line)
        self.assertEqual(game.do(order("Fritz", "march 23") + "--as Prussia"), {"text": "Done"})
