"""Campaigns that play themselves, and the staffs that stand in for their players."""

import front
from front import element
from harness import MISUSED, Case

TWO_SIDES = "side.add name=Blue\nside.add name=Red\n"
BARE = {
    "no sides": "",
    "no units": TWO_SIDES,
    "one side": "side.add name=Blue\nunit.add name=Able side=Blue at=100,100",
    "off the map": TWO_SIDES + "unit.add name=Able side=Blue\nunit.add name=Anton side=Red",
    "beyond its edge": TWO_SIDES + "unit.add name=Able side=Blue at=-9000,-500\n"
                                   "unit.add name=Anton side=Red at=-9100,-500",
    "three on one spot": TWO_SIDES + "side.add name=Green\n" + "".join(
        f"unit.add name={side}s side={side} at=0,0\n" for side in ("Blue", "Red", "Green")),
}

# The blank map is 20 km wide, so a free unit steps 2 km, sees 3 km and fights within 1 km.
FREE = TWO_SIDES + """
unit.add name=Able side=Blue at=2000,5000 strength=100
unit.add name=Anton side=Red at=9000,5000 strength=100
"""


class Autoplay(Case):
    def test_it_says_how_far_it_got(self):
        game = self.new("free", sample=True)
        self.assertEqual(game.json("autoplay", "--turns", "3"), {"played": 3, "turn": 4, "finished": False})
        self.assertEqual(game.run("autoplay", "--turns", "1").stdout, "Played 1 turn. It is now turn 5\n")

    def test_no_turns_or_a_finished_campaign_changes_nothing(self):
        game = self.new("asl", sample=True)
        before = game.state()
        self.assertEqual(game.json("autoplay", "--turns", "0")["played"], 0)
        self.assertEqual(game.state(), before)

        game.sql("UPDATE entity SET body = json_set(body, '$.finished', json('true')) WHERE kind = 'campaign'")
        self.assertEqual(game.json("autoplay", "--turns", "5"), {"played": 0, "turn": 1, "finished": True})
        self.assertEqual(game.journal(), [])

    def test_wrong_usage(self):
        game = self.new("free")
        self.refused(game, "how many turns", "autoplay", status=MISUSED)
        for turns in ("-1", "many", "2.5", "", "99999999999"):
            self.refused(game, "how many turns", "autoplay", "--turns", turns, status=MISUSED)

    def test_a_refusal_part_way_keeps_nothing(self):
        game = self.new("free", "turn.next hours=8760")
        self.refused(game, "turn.next: ", "autoplay", "--turns", "100000")

    def test_each_step_can_be_undone(self):
        game = self.new("free", sample=True)
        before = game.state()
        game.run("autoplay", "--turns", "2")
        steps = game.journal()
        self.assertIn("The staff acted for Raiders", steps)
        for _ in steps:
            game.run("undo")
        self.assertEqual(game.state(), before)

    def test_the_seed_alone_decides_a_sample(self):
        for system in ("asl", "free"):
            with self.subTest(system):
                whole, halves, other = (self.new(system, sample=True, seed=seed) for seed in (1, 1, 2))
                for game, turns in ((whole, 30), (halves, 1), (halves, 29), (other, 30)):
                    played = game.json("autoplay", "--turns", str(turns))
                    self.assertEqual(played["finished"], system == "asl" and turns > 1)
                    self.assertTrue(played["finished"] or played["played"] == turns)
                whole.run("check")
                self.assertEqual(whole.state(), halves.state())
                self.assertNotEqual(whole.state(), other.state())

    def test_bare_campaigns(self):
        for system in ("asl", "free"):
            for name, script in BARE.items():
                with self.subTest(system=system, campaign=name):
                    game = self.new(system, script)
                    played = game.json("autoplay", "--turns", "31")
                    # An operation ends after thirty days, if nothing has ended it sooner.
                    self.assertEqual(played["finished"], system == "asl")
                    self.assertTrue(played["turn"] <= 31 if played["finished"] else played["turn"] == 32)
                    game.run("check")


class Staff(Case):
    def second_day(self, role, red_squads, blue=""):
        """Able's patrols made an exact report of Anton yesterday, 2 km to the east."""
        return self.new("asl", front.SIDES + f"asl.army side=Blue role={role}\n"
                        + element("Able", "Blue", "8000,5000", "posture=hasty-attack")
                        + element("Anton", "Red", "10000,5000", "posture=hasty-defence")
                        + f"asl.set-piece unit=Anton piece=4-6-7 count={red_squads}\n" + front.FIRST_MORNING
                        + f"asl.march\nasl.patrol\nasl.call-off\nasl.march\n{blue}\n"
                        + front.CLEAR_WEATHER + "asl.update-intelligence")

    def orders(self, game, side="Blue"):
        told = len(game.journal("--as", side))
        game.do(f"staff.orders side={side}")
        return game.journal("--as", side)[told:]

    def test_posture_follows_the_believed_odds(self):
        for role, squads, posture in (("attacker", 16, "Hasty Attack to"), ("attacker", 41, "Prepared Attack to"),
                                      ("attacker", 42, "Prepared Defence"), ("defender", 26, "Prepared Attack to"),
                                      ("defender", 27, "Prepared Defence"), ("attacker", 67, "Cautious Retreat to")):
            with self.subTest(role=role, squads=squads):
                self.assertIn(f"Able: {posture}", self.orders(self.second_day(role, squads))[0])

    def test_guns_do_not_attack(self):
        game = self.second_day("attacker", 5, "unit.edit unit=Able symbol=artillery")
        self.assertEqual(self.orders(game), ["Able: Prepared Defence, with no march"])

    def test_with_no_enemy_known_attackers_spread_out_and_defenders_hold(self):
        game = self.new("asl", front.SIDES + front.FIRST_MORNING + """
            place.add name=Near at=3000,1000
            place.add name=Far at=9000,1000
            unit.add name=Able side=Blue at=1000,1000
            unit.add name=Baker side=Blue at=1000,1000
            unit.add name=Anton side=Red at=19000,9000""")
        self.assertEqual(self.orders(game), ["Able: Recon in Force to Near, then Hasty Defence",
                                             "Baker: Recon in Force to Far, then Hasty Defence"])
        self.assertEqual(self.orders(game, "Red"), ["Anton: Hasty Defence, with no march"])

    def test_a_players_own_orders_stand(self):
        game = self.new("asl", front.first_day(element("Able", "Blue", "1000,5000", "posture=flight"),
                                               element("Baker", "Blue", "1000,5000", "posture=retreat draft=true")))
        self.assertEqual(self.orders(game), ["Baker: Retreat, with no march"])
        self.refused(game, "nothing to do", "do", "staff.orders", "side=Blue")
        self.refused(game, "only on its own staff", "do", "staff.orders", "side=Blue", "--as", "Red")

    def test_a_free_unit_takes_one_step_a_turn_toward_a_report(self):
        game = self.new("free", FREE + "turn.next\nreport.add unit=Anton\nstaff.orders side=Blue")
        game.do("free.carry-out")
        self.assertEqual(game.positions()["Able"], [4000, 5000])
        self.refused(game, "nothing to do", "do", "staff.orders", "side=Blue")

    def test_a_spent_free_unit_keeps_away(self):
        game = self.new("free", FREE + "unit.edit unit=Able strength=49\nunit.move unit=Able to=7000,5000\n"
                                       "turn.next\nreport.add unit=Anton\nstaff.orders side=Blue")
        game.do("free.carry-out")
        self.assertEqual(game.positions()["Able"], [6000, 5000])

    def test_free_units_find_each_other_and_fight(self):
        game = self.new("free", FREE + "report.add unit=Anton\nreport.add unit=Able")
        game.run("autoplay", "--turns", "4")
        self.assertTrue(any(" attacked " in line for line in game.journal()))
        self.assertTrue(all(unit["strength"] < 100 for unit in game.show()["units"]))

    def test_the_enemys_secrets_do_not_sway_a_staff(self):
        secrets = ("unit.move unit=Anton to=8000,6000\nunit.edit unit=Anton strength=5\n"
                   "unit.add name=Bruno side=Red at=7500,5000 strength=900\nreport.add unit=Able side=Red\n")
        games = {
            "asl": (self.second_day("attacker", 28), secrets + "asl.set-piece unit=Anton piece=4-6-7 count=200"),
            "asl, exploring": (self.new("asl", FREE + front.FIRST_MORNING), secrets),
            "free": (self.new("free", FREE + "turn.next\nreport.add unit=Anton"), secrets),
            "free, exploring": (self.new("free", FREE + "turn.next"), secrets),
        }
        for name, (game, changes) in games.items():
            with self.subTest(name):
                twin = game.copy("twin")
                twin.script(changes)
                self.assertEqual(self.orders(twin), self.orders(game))
                self.assertEqual(twin.show("--as", "Blue"), game.show("--as", "Blue"))


class Piquet(Case):
    def test_the_seed_alone_decides_the_sample(self):
        whole, halves, other = (self.new("piquet", sample=True, seed=seed) for seed in (1, 1, 2))
        for game, turns in ((whole, 30), (halves, 7), (halves, 23), (other, 30)):
            self.assertEqual(game.json("autoplay", "--turns", str(turns))["played"], turns)
        self.assertEqual(whole.state(), halves.state())
        self.assertNotEqual(whole.state(), other.state())

    def test_bare_campaigns_play_once_they_have_a_road_and_two_sides(self):
        for name, script in BARE.items():
            with self.subTest(name):
                game = self.new("piquet", "piquet.road points='0,0 9000,0 9000,9000'\n" + script)
                if TWO_SIDES in script:
                    self.assertEqual(game.json("autoplay", "--turns", "30")["turn"], 31)
                    game.run("check")
                else:
                    self.refused(game, "needs two sides", "autoplay", "--turns", "30")
