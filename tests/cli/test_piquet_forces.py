"""Command groups, their units and stands; and the politics that pay for more."""
import shlex

from cli.duchy import OSTBURG, WESTHEIM, card, duchy, group
from cli.harness import Campaign, Case, pdf_text

ARMIES = (group("Anhalt", "Blue", WESTHEIM, "infantry=1") + group("Daun", "Red", OSTBURG)
          + "piquet.regiment.add group=Anhalt name=Line\npiquet.regiment.add group=Anhalt name=Garde class=guard\n")
END_TURN = card("Blue", "dress-line") + "piquet.end-turn\n"
POOL = "piquet.grant side=Blue stands=8 days=0\n"


class Forces(Case):
    def start(self, script="", options=""):
        self.game = self.new("piquet", duchy(options, ARMIES) + script)

    def named(self, kind, name, *words):
        return next(item for item in self.game.show(*words)[kind] if item["name"] == name)

    def dice(self, name):
        dice = self.named("regiments", name)["dice"]
        return dice["fire"], dice["melee"], dice["morale"]

    def blue(self, kind):
        return next(item for item in self.game.show()[kind] if item["side"] == "Blue")

    def refuses(self, cause, line):
        self.refused(self.game, cause, "do", *shlex.split(line))


class Units(Forces):
    def test_k2_units_are_ready_unless_rolled_on_the_referees_table(self):
        self.start("piquet.ratings rolled=true d4=0 d6=0 d8=0 d10=20\npiquet.regiment.add group=Anhalt name=New")
        self.assertEqual([self.dice("Line"), self.dice("New")], [(6, 6, 6), (10, 10, 10)])
        self.refuses("cannot be below", "piquet.ratings d4=9 d6=8")

    def test_k3_steps_are_all_added_and_then_clamped_once(self):
        self.start("piquet.regiment.steps regiment=Line lasting.fire=5 passing.fire=-2 lasting.melee=-3 "
                   "passing.melee=3 carried=unralliable lasting.morale=-1")
        self.assertEqual(self.dice("Line"), (12, 4, 4))
        self.assertEqual(self.named("regiments", "Line")["temporary"], {"fire": -2, "melee": 2, "morale": -1})

    def test_k6_the_wounded_return_at_the_first_dawn_on_or_after_their_date(self):
        self.start("piquet.regiment.lose regiment=Line stands=2 fate=wounded weeks=1\n" + POOL
                   + "piquet.replace regiment=Line stands=1\n" + END_TURN, "days_a_turn=4")
        self.assertEqual(self.named("regiments", "Line")["stands"], 3)
        self.game.script(END_TURN)
        self.assertEqual((self.named("regiments", "Line")["stands"], self.blue("pools")["infantry"]), (4, 8))
        self.assertEqual(self.dice("Line"), (6, 6, 6))

    def test_k6_a_unit_with_nothing_left_is_disbanded_and_its_prisoners_join_the_pool(self):
        self.start("piquet.regiment.lose regiment=Line stands=3 fate=killed\n"
                   "piquet.regiment.lose regiment=Line fate=captured\n" + END_TURN)
        self.assertTrue(self.named("regiments", "Line")["disbanded"])
        self.game.do("piquet.release side=Blue")
        accounts = self.blue("accounts")
        self.assertEqual([accounts[key] for key in ("raised", "present", "killed", "prisoners", "pooled")],
                         [12, 8, 3, 0, 1])
        self.game.run("check")

    def test_k9_instalments_add_up_and_the_guard_counts_one_fewer(self):
        self.start(POOL + "piquet.regiment.lose regiment=Line stands=2\npiquet.regiment.lose regiment=Garde stands=2\n"
                   + "piquet.replace regiment=Line stands=1\n" * 2 + "piquet.replace regiment=Garde stands=2")
        self.assertEqual([self.dice("Line"), self.dice("Garde")], [(6, 4, 4), (6, 6, 6)])
        self.refuses("no room", "piquet.replace regiment=Line stands=1")

    def test_equal_instalments_by_post_each_count_once(self):
        self.start(POOL + "piquet.regiment.lose regiment=Line stands=3\nplayer.add name=Ann side=Blue")
        self.game.run("dispatch", self.folder / "out")
        desk = Campaign(next((self.folder / "out").rglob("*Ann*.acetate")))
        for instalments, stands in ((2, 3), (1, 4)):
            desk.script("piquet.replace regiment=Line stands=1\n" * instalments)
            self.game.run("import", "orders", "-", stdin=desk.run("send").stdout)
            self.assertEqual(self.named("regiments", "Line")["stands"], stands)

    def test_k10_winter_quarters_clear_replacements_but_not_routs(self):
        self.start(POOL + "piquet.regiment.lose regiment=Line stands=3\npiquet.replace regiment=Line stands=3\n"
                   "piquet.regiment.steps regiment=Line carried=routed")
        self.assertEqual(self.named("regiments", "Line")["temporary"], {"fire": -1, "melee": -1, "morale": -2})
        self.game.do("piquet.winter")
        self.assertEqual(self.dice("Line"), (6, 6, 4))

    def test_k12_ten_recruits_make_two_units_and_two_spares_after_a_fortnight(self):
        self.start("piquet.grant side=Blue stands=10 units=2\n" + END_TURN, "days_a_turn=7")
        self.assertEqual(self.named("units", "Anhalt")["strength"], 12)
        self.game.script(END_TURN)
        self.assertEqual((self.named("units", "Anhalt")["strength"], self.blue("pools")["infantry"]), (20, 2))

    def test_a_side_regroups_only_after_a_deployment_card(self):
        self.start()
        split = "piquet.split unit=Anhalt name=Van regiments=Garde --as Blue"
        self.refuses("Deployment card", split)
        self.game.script("piquet.deck side=Blue deployment=1\n" + card("Blue", "deployment"))
        self.game.do(split)
        self.assertEqual([self.named("units", name)["strength"] for name in ("Anhalt", "Van")], [8, 4])
        self.game.do("piquet.merge unit=Van --as Blue")
        self.assertEqual(self.named("units", "Anhalt")["strength"], 12)

    def test_a_removed_group_is_struck_off_and_a_lost_stand_is_noticed(self):
        self.start("unit.remove unit=Anhalt")
        self.assertEqual(self.blue("accounts")["struck_off"], 12)
        self.refuses("stands of its units", "unit.edit unit=Daun strength=3")
        self.game.sql("UPDATE entity SET body = json_set(body, '$.raised', 99) WHERE kind = 'piquet.ledger'")
        self.assertIn("do not add up", self.game.run("check", statuses=range(1, 9)).stderr)

    def test_a_sides_roster_gives_the_reasons_and_nothing_of_the_enemy(self):
        self.start("piquet.regiment.steps regiment=Line carried=routed")
        text = " ".join(pdf_text(self.game.print("roster", "--as", "Blue")).split())
        self.assertIn("Routed last time: morale DOWN1", text)
        self.assertNotIn("Daun", text)

    def test_how_near_groups_must_be_to_merge_follows_the_ground_scale(self):
        groups = group("Anhalt", "Blue", WESTHEIM) + group("Wing", "Blue", "1400,8000") + group("Daun", "Red", OSTBURG)
        game = self.new("piquet", duchy("infantry_km=0.3", groups) + card("Blue", "deployment"))
        self.refused(game, "must first march", "do", "piquet.merge", "unit=Wing", "into=Anhalt", "--as", "Blue")


class Politics(Forces):
    def setUp(self):
        super().setUp()
        self.start("piquet.award side=Blue points=100\npiquet.award side=Red points=10", "politics=true stealing=true")

    def points(self):
        return [purse["points"] for purse in self.game.show()["purses"]]

    def test_k26_recruits_need_the_card_cost_points_and_come_at_once(self):
        self.refuses("no Recruit card", "piquet.recruit purse=Blue")
        self.game.script(card("Blue", "recruit"))
        self.refuses("costs 110 points", "piquet.recruit purse=Blue stands=11")
        self.refuses("not yours", "piquet.recruit purse=Blue --as Red")
        before = self.named("purses", "Blue", "--as", "Red")
        self.game.do("piquet.recruit purse=Blue stands=5 units=1 --as Blue")
        self.assertEqual((self.points(), self.named("units", "Anhalt")["strength"]), ([50, 10], 16))
        self.assertEqual(self.named("purses", "Blue", "--as", "Red"), before)
        self.game.script("piquet.end-turn\n" + END_TURN)
        self.refuses("no Recruit card", "piquet.recruit purse=Blue")

    def test_k26_a_theft_takes_no_more_than_the_victim_holds(self):
        self.game.script(card("Blue", "political-action") + "piquet.steal purse=Blue victim=Red")
        self.assertEqual(self.points(), [110, 0])
        self.refuses("no Political Action card", "piquet.steal purse=Blue victim=Red")

    def test_k26_the_first_to_a_thousand_wins(self):
        self.game.do("piquet.award side=Blue points=899")
        self.assertEqual([self.game.show()[key] for key in ("finished", "winner")], [False, None])
        self.game.do("piquet.award side=Blue points=1")
        self.assertEqual([self.game.show()[key] for key in ("finished", "winner")], [True, "Blue"])

    def test_a_player_splits_steals_and_recruits_by_post(self):
        self.game.script("player.add name=Ann side=Blue\npiquet.deck side=Blue deployment=1\n"
                         + "".join(card("Blue", name) for name in ("recruit", "political-action", "deployment")))
        self.game.run("dispatch", self.folder / "out")
        desk = Campaign(next((self.folder / "out").rglob("*Ann*.acetate")))
        desk.do("piquet.split unit=Anhalt name=Van regiments=Garde")
        desk.do("piquet.steal purse=Blue victim=Red")
        desk.do("piquet.recruit purse=Blue units=1 unit=Anhalt")
        desk.run("send", self.folder / "Ann.orders")
        self.game.run("import", "orders", self.folder / "Ann.orders")
        self.assertEqual(self.points(), [70, 0])
        self.assertEqual([self.named("units", name)["strength"] for name in ("Anhalt", "Van")], [12, 4])
