"""Other locales, and names that are awkward for files, markup and printf."""

import shlex

import front
from harness import Campaign, Case, environment, pdf_text, run, run_json, tool, write_png

UNIT = "Prince d´Orange <1/34> & 100%s"
SIDE = "Austria/Russia"


class Languages(Case):
    def test_a_german_locale_changes_what_is_shown_but_not_what_is_stored(self):
        tool("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        english = self.new("asl")
        english.run("import", "map", write_png(self.folder / "map.png", 100, 100))
        english.script("map.calibrate from=0,0 to=100,0 km=2.5\n" + front.contact("hasty-attack", "retreat"))
        german = english.copy("german")
        german.env = environment(LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8")

        for km in ("2,5", "2.5", "2,5", "2.50", "2,50"):
            german.do(f"map.calibrate from=0,0 to=100,0 km={km}")
            self.assertEqual(german.state(), english.state())
        self.refused(german, "Tausendertrennzeichen", "do", "map.calibrate", "from=0,0", "to=100,0", "km=2,500")
        self.assertIn("2,5 km", german.run("show").stdout)
        self.assertEqual(german.show()["map"]["metres_per_pixel"], 25)

        rest = "map.edit latitude={}\nasl.roll-weather\nasl.patrol\nasl.contest\nasl.support"
        german.script(rest.format("49,25"))
        english.script(rest.format("49.25"))
        self.assertEqual(german.state(), english.state())
        self.assertRegex(run("odds", "asl.intelligence", "strategy=12", env=german.env).stdout, r"Auf 10\s% genau")
        german.do("asl.set-scenario")
        self.assertIn("1. Juli 1944", pdf_text(german.print(german.scenarios()[0])))
        self.assertIn("the map is 2.5 km across", Campaign(german.path).journal()[-7])

    def test_a_choice_can_be_typed_as_a_form_shows_it(self):
        tool("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        for language, battles, efforts in (
                ("en", "Routed, No rout, Routed", "Screen, March 13"),
                ("de", "geflohen, Keine Flucht, geflohen", "verschleiern, Marschieren 13"),
                ("fr", "EN DÉROUTE, pas de déroute, routed", "faire écran, marcher 13")):
            env = environment(LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8", LANGUAGE=language)
            for ruling, field, labels, names, rest in (
                    ("piquet.rout-history", "battles", battles, "routed, none, routed", ()),
                    ("syw.efforts", "efforts", efforts, "screen, march 13", ("square=18", "--dice", "12,12"))):
                with self.subTest(language=language, ruling=ruling):
                    self.assertEqual(run_json("rule", ruling, f"{field}={labels}", *rest, env=env)["result"],
                                     run_json("rule", ruling, f"{field}={names}", *rest)["result"])

    def test_awkward_names(self):
        home = self.folder / "Jürgen 戦役"
        home.mkdir()
        for locale in ("C.UTF-8", "C"):
            with self.subTest(locale):
                game = Campaign(home / f"100%s ?mode=ro {locale}.acetate", environment(LC_ALL=locale, HOME=str(home)))
                game.run("new", "--system", "asl")
                game.run("import", "map", write_png(home / "-Kärtchen [1].png", 50, 50))
                game.script(front.contact("hasty-attack", "retreat"))
                game.json("do", "side.edit", "side=Blue", f"name={SIDE}")
                game.json("do", "unit.rename", "unit=Able", f"name={UNIT}", "--as", SIDE)
                game.script(f"asl.element unit={shlex.quote(UNIT.upper())} elr=4\n"
                            "asl.patrol\nasl.contest\nasl.support\nasl.set-scenario")

                shown = game.show("--as", SIDE)
                self.assertEqual([(unit["name"], unit["side"]) for unit in shown["units"]], [(UNIT, SIDE)])
                self.assertEqual(shown["name"], game.path.stem)
                self.assertIn(f"{UNIT} faces about 280 BPV, with no vehicles", game.journal("--as", SIDE))
                text = pdf_text(game.print(game.scenarios()[0], "--as", SIDE))
                self.assertIn(f"{UNIT} ELR 4", text)
                self.assertIn(f"Moves first: {SIDE}", text)

    def test_a_name_is_found_however_its_accents_are_encoded(self):
        game = self.new("free", "side.add name=Blue\nunit.add name=F\u00fcs side=Blue")
        game.do("unit.move unit=fu\u0308s to=1,2")
        self.assertEqual(game.positions(), {"F\u00fcs": [1, 2]})
