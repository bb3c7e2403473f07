"""The verbs, JSON keys and exit statuses that scripts are written against."""

import json

from harness import MISUSED, REFUSED, Case, batch, dice_of, run, run_json, write_png

TWO_SIDES = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=5375,4400
unit.add name=Anton side=Red
"""


class Interface(Case):
    def test_every_system_has_the_common_commands_and_keys(self):
        for system in ("asl", "free", "piquet"):
            with self.subTest(system):
                game = self.new(system, TWO_SIDES + "overlay.add name=Plan")
                game.run("import", "map", write_png(self.folder / "map.png", 300, 500))
                self.assertIsNone(game.show()["map"]["metres_per_pixel"])
                game.do("map.calibrate from=0,0 to=300,400 km=2.1")
                game.do("unit.rename unit=Able 'name=1/314 Inf'")
                game.do(f"unit.move unit={game.show()['units'][0]['id']} to=700,900")

                shown = game.show()
                self.assertEqual([shown[key] for key in ("system", "turn", "finished")], [system, 1, False])
                self.assertEqual([shown[key] for key in ("reports", "battles", "characters")], [[], [], []])
                self.assertEqual([shown["map"][key] for key in ("width_px", "height_px", "metres_per_pixel")],
                                 [300, 500, 4.2])
                self.assertEqual([side["name"] for side in shown["sides"]], ["Blue", "Red"])
                self.assertEqual([[unit[key] for key in ("name", "side", "parent", "at")] for unit in shown["units"]],
                                 [["1/314 Inf", "Blue", None, [700, 900]], ["Anton", "Red", None, None]])
                self.assertIsInstance(shown["units"][0]["strength"], int)
                self.assertEqual([(sheet["name"], sheet["marks"]) for sheet in shown["overlays"]], [("Plan", [])])
                self.assertLessEqual({"name", "kind", "title"}, game.json("sheets")[0].keys())

    def test_formations_are_units_and_take_their_elements_with_them(self):
        game = self.new("free", TWO_SIDES + "unit.add name=HQ side=Blue formation=true\nunit.edit unit=Able parent=HQ")
        units = {unit["name"]: unit for unit in game.show()["units"]}
        self.assertEqual(units["Able"]["parent"], units["HQ"]["id"])
        game.do("unit.remove unit=HQ")
        self.assertEqual(list(game.positions()), ["Anton"])

    def test_the_free_clock_repeats_the_last_length_of_turn(self):
        game = self.new("free", "campaign.edit date=1941-12-31 time=22:00\nturn.next hours=1 minutes=30")
        self.assertEqual([decision["command"] for decision in game.json("pending")], ["turn.next"])
        game.run("advance")
        shown = game.show()
        self.assertEqual((shown["turn"], shown["date"], shown["time"]), (3, "1942-01-01", "01:00"))

    def test_wrong_usage_exits_with_2(self):
        game = self.new("free")
        for cause, *words in [("missing", "do"), ("FIELD=VALUE", "do", "side.add", "Blue"), ("extra", "show", "extra"),
                              ("--sample", "show", "--sample"), ("--dice", "advance", "--dice"),
                              ("a5", "print", "situation", "x.pdf", "--paper", "a5"), ("music", "import", "music", "x"),
                              ("--preview", "import", "map", "x.png", "--preview"),
                              ("--pixels", "export", "forces", "x.csv", "--pixels", "900"),
                              ("system", "new"), ("own name", "new", "--system=free", "--sample", "--name=X")]:
            with self.subTest(words):
                self.assertIn("Usage:", self.refused(game, cause, *words, status=MISUSED))
        for words in ([], ["dance"], ["rule"], ["rule", "gurps.roll", "--batch"], ["odds"]):
            with self.subTest(words):
                self.assertIn("Usage:", run(*words, statuses=(MISUSED,)).stderr)
        self.assertIn("script FILE", run("--help").stdout)

    def test_new_leaves_nothing_behind_when_it_fails(self):
        self.assertIn("chess", run("new", self.folder / "a", "--system", "chess", statuses=(REFUSED,)).stderr)
        self.assertIn("200", run("new", self.folder / "b", "--system=free", "--name", "x" * 201,
                                 statuses=(REFUSED,)).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_describe_gives_fields_and_their_ranges(self):
        fields = {field["name"]: field for field in run_json("describe", "asl.weather")["fields"]}
        self.assertEqual([fields["month"][key] for key in ("required", "min", "max")], [True, 1, 12])
        self.assertRegex(run("describe", "unit.move").stdout, r"unit\*.*\n *to\*")
        self.assertIn("unit.fly", run("describe", "unit.fly", statuses=(REFUSED,)).stderr)


class Desk(Case):
    def test_a_ruling_shows_its_working(self):
        text = run("rule", "asl.intelligence", "strategy=12", "recon=success", "--dice", "3,4,5").stdout
        for line in ("Strategy: 12", "Reconnaissance succeeded: +3", "Dice: 3 4 5", "12 against 15", "Within 10%"):
            self.assertIn(line, text)

    def test_without_dice_it_rolls_fresh_ones(self):
        words = ("rule", "asl.attachment", "posture=retreat", "own_bpv=100", "enemy_bpv=100")
        self.assertGreater(len({tuple(dice_of(run_json(*words))) for _ in range(3)}), 1)

    def test_spare_dice_are_ignored_and_bad_ones_are_errors(self):
        spare, few, high, low = batch(("gurps.roll", {"skill": 10}, dice)
                                      for dice in ([1, 2, 3, 99], [1, 2], [1, 2, 7], [0, 2, 3]))
        self.assertEqual((spare["result"]["margin"], dice_of(spare)), (4, [1, 2, 3]))
        self.assertRegex(few["error"], "Too few.*d6")
        self.assertIn("no face 7", high["error"])
        self.assertIn("no face 0", low["error"])

    def test_a_batch_answers_every_line_whatever_came_before(self):
        good = b'{"rule": "gurps.roll", "fields": {"skill": 10}, "dice": [1, 2, 3], "comment": [null]}'
        bad = {b"{": "JSON", b"[]": "object", b'{"rule": "nothing"}': "nothing", b'{"rule": "gurps.roll"}': "Skill",
               b'{"rule": "gurps.roll", "fields": 3}': "fields", b'{"rule": "\xff"}': "UTF-8",
               good.replace(b"10", b"1000"): "1000", good.replace(b"skill", b"skil"): "skil",
               good.replace(b"10", b"010"): "JSON", good + good: "JSON", b"['\"'," + b"[" * 500000: "JSON"}
        output = run("rule", "--batch", stdin=b"\xef\xbb\xbf" + b"\r\n".join([good, *bad, good])).stdout
        first, *errors, last = map(json.loads, output.splitlines())
        self.assertEqual([first["result"]["margin"], last["result"]["margin"]], [4, 4])
        for cause, answer in zip(bad.values(), errors, strict=True):
            self.assertEqual(list(answer), ["error"])
            self.assertIn(cause, answer["error"])
