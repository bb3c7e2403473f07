"""Piquet weather. Infantry move 6 km on a card, so a third off leaves 4 km and a half 3 km."""

from duchy import CONTACT, ECK, FORD, NORDORF, OSTBURG, SUDAU, WESTHEIM, card, duchy, group
from harness import Case, cards, pdf_text

NAMES = {"Sun": "sun", "LRn": "light-rain", "HRn": "heavy-rain", "Fog": "fog", "Heat": "heat", "Snow": "snow",
         "Cold": "cold", "Thaw": "thaw"}

ANDERSON = """
Cold Cold Cold Snow Snow Sun Sun Sun Sun Thaw
Cold Cold Snow Snow Sun Sun Sun Sun Fog Thaw
Cold Snow Snow LRn HRn Sun Sun Fog Thaw Thaw
LRn LRn HRn HRn Sun Sun Sun Sun Sun Fog
LRn LRn HRn HRn Sun Sun Sun Sun Sun Sun
LRn LRn HRn Sun Sun Sun Sun Sun Sun Heat
LRn HRn Sun Sun Sun Sun Sun Sun Heat Heat
LRn HRn Sun Sun Sun Sun Sun Sun Heat Heat
LRn LRn HRn Sun Sun Sun Sun Sun Sun Heat
LRn LRn HRn HRn Sun Sun Sun Sun Sun Fog
LRn LRn HRn HRn Sun Sun Sun Sun Fog Fog
LRn HRn Cold Snow Sun Sun Sun Sun Sun Fog
"""
KELLOGG = "LRn LRn HRn HRn Sun Sun Sun Sun Fog Fog"

FAR_ENEMY = group("Daun", "Red", SUDAU)
MARCH_EAST = f"piquet.order unit=Anhalt objective={OSTBURG}\n"
TO_THE_FORD = (group("Anhalt", "Blue", NORDORF, "infantry=2 sappers=true") + FAR_ENEMY
               + f"piquet.order unit=Anhalt objective={ECK}\n")
MOVE = card("Blue", "infantry-move")


def sky(game, *words):
    return game.show(*words)["weather"]


def easting(game):
    return game.positions()["Anhalt"][0]


def stands(game):
    return next(unit["strength"] for unit in game.show()["units"] if unit["name"] == "Anhalt")


class Tables(Case):
    def test_k28_all_120_cells_of_andersons_table(self):
        rows = [({"month": month}, [roll], {"weather": NAMES[cell]})
                for month, line in enumerate(ANDERSON.strip().splitlines(), 1)
                for roll, cell in enumerate(line.split(), 1)]
        self.assertEqual(len(rows), 120)
        self.assert_rulings("piquet.weather", rows)

    def test_kelloggs_table_is_the_same_all_year(self):
        self.assert_rulings("piquet.weather", [({"simple": True, "month": month}, [roll], {"weather": NAMES[cell]})
                                               for month in (1, 7) for roll, cell in enumerate(KELLOGG.split(), 1)])


class Weather(Case):
    def game(self, weather, script="", groups=group("Anhalt", "Blue", WESTHEIM) + FAR_ENEMY, date="1757-01-10"):
        return self.new("piquet", f"campaign.edit date={date}\n" + duchy("weather=seasonal", groups)
                        + f"piquet.set-weather weather={weather}\npiquet.begin\n" + script)

    def test_k21_it_is_rolled_at_the_start_and_lasts_until_the_next_card(self):
        game = self.new("piquet", "campaign.edit date=1757-07-01\n" + duchy("weather=seasonal"))
        self.assertIsNone(sky(game)["now"])
        game.do("piquet.begin --dice 9")
        game.script("piquet.end-turn\n" * 2)
        self.assertEqual([sky(game, "--as", side)["now"] for side in ("Blue", "Red")], ["heat", "heat"])
        game.do("piquet.turn-card side=Red card=weather-change --dice 2")
        self.assertIn("Weather: Heavy rain", game.journal("--as", "Blue"))
        self.assertIn("Heavy rain, rivers in flood", game.run("show", "--as", "Blue").stdout)

    def test_k21_fog_and_snow_roll_one_line_of_sight_for_a_battle(self):
        for weather in ("fog", "snow"):
            game = self.game(weather, MARCH_EAST, group("Anhalt", "Blue", WESTHEIM) + group("Daun", "Red", "4000,8000"))
            self.assertEqual(len(cards(game.do(MOVE + " --dice 7"), "piquet.visibility")), 1)
            for side in ("Blue", "Red"):
                sheet, = (sheet["name"] for sheet in game.json("sheets", "--as", side) if sheet["kind"] == "scenario")
                printed = pdf_text(game.print(sheet, "--as", side))
                self.assertIn(f"{weather.title()}: line of sight is 7 inches", printed)

    def test_a_clear_day_rolls_no_line_of_sight(self):
        game = self.game("sun", CONTACT, None)
        self.assertFalse([entry for entry in game.json("journal") if cards(entry, "piquet.visibility")])

    def test_k20_k29_k30_what_each_kind_leaves_of_a_move(self):
        for weather, metres in {"sun": 6000, "fog": 6000, "cold": 6000, "heavy-rain": 4000, "heat": 4000, "snow": 4000,
                                "thaw": 3000}.items():
            with self.subTest(weather):
                self.assertEqual(easting(self.game(weather, MARCH_EAST + MOVE)), 1000 + metres)

    def test_k31_light_rain_slows_from_the_second_move_card_of_either_side(self):
        for before, metres in (("", 6000), (card("Red", "cavalry-move"), 4000), (card("Red", "dress-line"), 6000),
                               ("piquet.weather-rules rain_slows_from=1\n", 4000),
                               ("piquet.weather-rules rain_slows_from=3\n" + card("Red", "cavalry-move"), 6000)):
            with self.subTest(before):
                self.assertEqual(easting(self.game("light-rain", MARCH_EAST + before + MOVE)), 1000 + metres)

    def test_k20_heavy_rain_closes_fords_but_not_bridges(self):
        self.assertEqual(easting(self.game("heavy-rain", MARCH_EAST + MOVE * 3)), 13000)
        game = self.game("sun", MOVE + "piquet.set-weather weather=heavy-rain\n" + card("Blue", "difficult-terrain"),
                         TO_THE_FORD)
        self.assertAlmostEqual(easting(game), 9900, delta=100)
        self.refused(game, "Heavy rain has flooded the rivers", "do", "piquet.act", "unit=Anhalt")
        game.script("piquet.set-weather weather=sun\n" + card("Blue", "difficult-terrain"))
        self.assertGreater(easting(game), 10000)

    def test_k29_a_group_sits_out_every_third_move_card(self):
        game = self.game("heat", MARCH_EAST + MOVE * 2)
        self.assertEqual((sky(game)["must_rest"], sky(game, "--as", "Red")["must_rest"]), (["Anhalt"], []))
        game.script(MOVE)
        self.assertEqual(easting(game), 9000)
        game.script(MOVE)
        self.assertEqual((easting(game), stands(game), sky(game)["must_rest"]), (13000, 8, []))

    def test_k29_marching_anyway_costs_each_unit_a_stand_on_a_1(self):
        game = self.game("snow", MARCH_EAST.strip() + " force=true\n" + MOVE * 2)
        game.do(MOVE + " --dice 1,2")
        self.assertEqual((easting(game), stands(game), sky(game)["must_rest"]), (13000, 7, ["Anhalt"]))
        game.run("check")
        game.script("piquet.set-weather weather=sun\npiquet.set-weather weather=cold")
        self.assertEqual(sky(game)["must_rest"], [])

    def test_k29_rest_can_go_by_the_day(self):
        night = "piquet.end-turn\n"
        game = self.game("heat", "piquet.weather-rules rest=day\npiquet.options infantry_km=1.5\n" + MARCH_EAST
                         + MOVE * 3 + night + MOVE * 2 + night + MOVE * 2)
        self.assertEqual(easting(game), 6000)
        game.script(night + MOVE)
        self.assertEqual(easting(game), 7000)

    def test_k30_rivers_freeze_after_two_move_cards_and_melt_after_as_many(self):
        game = self.game("cold", card("Red", "infantry-move") + card("Red", "dress-line"), TO_THE_FORD)
        self.assertEqual(sky(game)["rivers"], "fordable")
        game.script(card("Red", "artillery-move"))
        self.assertEqual(sky(game)["rivers"], "frozen")
        game.script(MOVE)
        self.assertEqual(easting(game), 13000)

        game.script("piquet.set-weather weather=sun\n" + card("Red", "cavalry-move", 3)
                    + "piquet.set-weather weather=thaw\n" + card("Red", "cavalry-move", 2))
        self.assertEqual(sky(game)["rivers"], "frozen")
        game.script(card("Red", "cavalry-move"))
        self.assertEqual(sky(game)["rivers"], "flooded")
        game.do("piquet.turn-card side=Red card=weather-change --dice 10")
        self.assertEqual(sky(game)["rivers"], "flooded")
        game.do("piquet.turn-card side=Red card=weather-change --dice 6")
        self.assertEqual(sky(game)["rivers"], "fordable")

    def test_k30_the_ice_goes_on_1_april(self):
        game = self.game("sun ice=frozen", "piquet.end-turn", date="1757-03-30")
        self.assertEqual(sky(game)["rivers"], "frozen")
        game.do("piquet.end-turn")
        self.assertEqual(sky(game)["rivers"], "fordable")

    def test_k30_ice_made_after_1_april_goes_with_the_cold(self):
        game = self.game("cold", "piquet.end-turn\n" + card("Red", "cavalry-move", 2) + "piquet.end-turn\n",
                         date="1757-03-31")
        self.assertEqual(sky(game)["rivers"], "frozen")
        game.script("piquet.set-weather weather=sun\npiquet.end-turn")
        self.assertEqual(sky(game)["rivers"], "fordable")

    def test_k31_pontoons_wash_out_on_1_or_2_in_heavy_rain_or_a_thaw(self):
        game = self.game("sun", MOVE + card("Blue", "sapper-task"), TO_THE_FORD, date="1757-03-10")
        self.assertEqual([",".join(map(str, bridge["at"])) for bridge in sky(game)["pontoons"]], [FORD])
        self.assertEqual(sky(game, "--as", "Red")["pontoons"], [])
        for dice, left in (("5,2", 0), ("5,3", 1), ("9,1", 0), ("4", 1)):
            game.do(f"piquet.turn-card side=Red card=weather-change --dice {dice}")
            self.assertEqual(len(sky(game)["pontoons"]), left, dice)
            self.assertEqual(any("washed out" in line for line in game.journal("--as", "Blue")), not left)
            game.run("undo")

    def test_the_table_can_be_edited(self):
        game = self.game("sun", """piquet.edit-weather-table rows='[{"month": "january", "rolls": [%s"heat"]}]'"""
                         % ('"fog", ' * 9))
        game.do("piquet.turn-card side=Red card=weather-change --dice 10")
        self.assertEqual(sky(game)["now"], "heat")
        self.refused(game, "The row for May needs ten", "do", "piquet.edit-weather-table",
                     'rows=[{"month": "may", "rolls": ["sun"]}]')

    def test_with_no_weather_nothing_slows_a_march(self):
        game = self.game("thaw", "piquet.options weather=none\n" + MARCH_EAST + MOVE)
        self.assertEqual(easting(game), 7000)
        self.refused(game, "has no weather", "do", "piquet.set-weather", "weather=fog")
