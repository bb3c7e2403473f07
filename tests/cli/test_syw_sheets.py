"""The grid campaign's table maps, and what its sheets say to each audience."""

import json
import re

from harness import Case, pdf_text, tool, write_png

RIVER_SQUARES = {2, 8, 9, 14, 16, 17, 18, 19, 20, 22, 27, 32}
SQUARE_18 = "53000,55500"

# Two Prussian armies attack one of two in square 18.
MEETING = f"""
syw.power side=Prussia staffed=false
syw.power side=Alliance staffed=false
unit.move unit="The King’s Army" to={SQUARE_18}
unit.move unit="Army of the Marches" to={SQUARE_18}
unit.move unit="Imperial Army" to={SQUARE_18}
unit.move unit="Army of Kolnitz" to={SQUARE_18}
syw.brigade.edit brigade="Guard Brigade" casualties=2 tired=1
syw.order unit="The King’s Army" posture=aggressive on_meeting=attack
syw.order unit="Army of the Marches" posture=aggressive on_meeting=attack
syw.order unit="Imperial Army" on_meeting=stand
syw.order unit="Army of Kolnitz" on_meeting=stand
"""
BATTLE = 'syw.test-efforts\nsyw.roll-contacts --dice 12,12\nsyw.draw-up unit="The King’s Army" --dice 2,1,4,6\n'

SECRETS = {
    "Prussia": ("The King", "Guard Brigade", "Life Guard", "von Aldern", "Army of the Marches"),
    "Alliance": ("Imperial Army", "Traunfels", "Imperial Grenadiers", "Sinzenau", "Army of Kolnitz"),
}
ENEMY = {"Prussia": "Alliance", "Alliance": "Prussia"}
SHEETS = ("battle-1", "orders", "roster", "will", "atlas", "situation")


def pages_of(pdf):
    return [" ".join(page.split()) for page in tool("pdftotext", "-raw", pdf, "-").split("\f")[:-1]]


def words_of(pdf):
    """Where each word last stands."""
    found = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)".*?>(.*?)</word>', tool("pdftotext", "-bbox", pdf, "-"))
    return {word: (float(x), float(y)) for x, y, word in found}


class SheetCase(Case):
    def battle(self, before=""):
        return self.new("syw", MEETING + before + BATTLE, sample=True)

    def text(self, game, sheet, *words):
        return pdf_text(game.print(sheet, *words))

    def assert_says(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)


class TableMaps(SheetCase):
    def stored(self, game):
        rows = game.sql("SELECT body FROM entity WHERE kind = 'syw.battlefield'")
        return {table["square"]: table for table in (json.loads(body) for body, in rows)}

    def test_each_square_has_its_own_table_and_a_river_only_if_the_map_shows_one(self):
        game = self.new("syw", sample=True)
        self.assertEqual(self.stored(game), {})
        atlas = game.print("atlas").read_bytes()

        game.script("".join(f"syw.lay-table square={square}\n" for square in range(1, 36)))
        tables = {square: table["pieces"] for square, table in self.stored(game).items()}
        self.assertEqual(len({json.dumps(pieces) for pieces in tables.values()}), 35)
        self.assertEqual({square for square, pieces in tables.items()
                          if any(piece["terrain"] == "river" for piece in pieces)}, RIVER_SQUARES)
        self.assertTrue(game.print("atlas").read_bytes() == atlas, "storing a table has changed it")

    def test_editing_generating_and_resetting(self):
        game = self.battle()
        original = self.text(game, "battle-1")
        game.do("""syw.lay-table square=18 pieces='[{"terrain": "hill", "x": 30, "y": 40, "width": 44, "depth": 22,
                "levels": 3}]'""")
        self.assert_says(self.text(game, "battle-1", "--as", "Alliance"), "1 C4 Hill, 44 × 22 in, 3 levels")

        others = [game.do("syw.generate-table square=18") and self.text(game, "battle-1") for _ in range(2)]
        self.assertEqual(len({original, *others}), 3)
        game.do("syw.reset-table square=18")
        self.assertEqual(self.text(game, "battle-1"), original)

    def test_refusals(self):
        game = self.new("syw", sample=True)
        self.refused(game, "36", "do", "syw.generate-table", "square=36")
        self.refused(game, "already has its original", "do", "syw.reset-table", "square=3")
        self.refused(game, "needs a course", "do", "syw.lay-table", "square=3", 'pieces=[{"terrain": "road"}]')
        self.refused(game, "at most 60", "do", "syw.lay-table", "square=3", "pieces=" + json.dumps([{}] * 61))

    def columns_run_forwards(self, game, *audience):
        words = words_of(game.print("battle-1", *audience))
        return words["B"][0] < words["K"][0]

    def test_a_side_has_its_baseline_at_the_bottom_and_a_flip_turns_the_table(self):
        for flipped in (False, True):
            game = self.battle("syw.square square=18 flipped=true\n" if flipped else "")
            for side in ENEMY:
                with self.subTest(flipped=flipped, side=side):
                    pdf = game.print("battle-1", "--as", side)
                    self.assertIn(f"the arrow points to {'Alliance' if flipped else 'Prussia'}", pdf_text(pdf))
                    self.assertGreater(words_of(pdf)[side.upper()][1], words_of(pdf)[ENEMY[side].upper()][1])
                    self.assertEqual(self.columns_run_forwards(game, "--as", side), (side == "Alliance") != flipped)
            self.assertEqual(self.columns_run_forwards(game), not flipped)

    def test_a_flip_is_in_the_referees_atlas_alone(self):
        game = self.new("syw", "syw.square square=7 flipped=true", sample=True)
        self.assertEqual(self.text(game, "atlas").count("flipped"), 1)
        self.assertNotIn("flipped", self.text(game, "atlas", "--as", "Prussia"))

    def test_a_picture_prints_and_turns_round(self):
        game = self.battle()
        halves = [b"\x00\xff\x00" * 200 + b"\xff\x00\xff" * 200] * 200
        game.run("import", "map", write_png(self.folder / "table.png", 400, 200, halves))
        picture = game.show()["map"]["picture"]
        game.run("undo")
        game.do(f"syw.picture-table square=18 picture={picture} width_px=400 height_px=200")
        game.script("syw.result battle=battle-1\nsyw.reset-table square=18")

        for side, green_is_left in (("Alliance", True), ("Prussia", False)):
            pdf = game.print("battle-1", "--as", side)
            self.assertNotIn("TERRAIN TO FETCH", pdf_text(pdf))
            tool("pdftoppm", "-r", "72", "-x", "150", "-y", "205", "-W", "1", "-H", "1", "-singlefile", pdf,
                 self.folder / "dot")
            red, green, _ = (self.folder / "dot.ppm").read_bytes()[-3:]
            self.assertGreater(abs(green - red), 120)
            self.assertEqual(green > red, green_is_left)

        self.assertIn("sound", game.run("check").stdout)
        game.sql("DELETE FROM tile WHERE level = 0")
        self.refused(game, "tiles", "check")


class Sheets(SheetCase):
    def test_the_attackers_sheet(self):
        self.assert_says(self.text(self.battle(), "battle-1", "--as", "Prussia"), "BATTLE OF ELBRÜCK", "you attack",
                         "The King, Superior +2", "Batteries 5", "von Aldern, Skilled +1", "Life Guard",
                         "−3 casualties −2, tired −1", "Turn 3 Left wing, from Army of the Marches",
                         "Turn 5 Right wing", "in place of one card", "morale chips", "TERRAIN TO FETCH",
                         "2 armies with 12 brigades in all", "Alliance won", "Our general fell")

    def test_the_defenders_sheet(self):
        text = self.text(self.battle(), "battle-1", "--as", "Alliance")
        self.assert_says(text, "you defend", "drawn in the usual way", "2 armies with 10 brigades in all")
        alone = self.battle('unit.move unit="Army of Kolnitz" to=73000,100500\n')
        self.assertIn("reroll", self.text(alone, "battle-1", "--as", "Alliance"))

    def test_a_past_battle_shows_its_result(self):
        game = self.battle()
        game.do("""syw.result battle=battle-1 winner=Alliance
                losses='[{"brigade": "Guard Brigade", "integrity_lost": 11}]'""")
        text = self.text(game, "battle-1", "--as", "Prussia")
        self.assert_says(text, "Alliance won the battle.", "11 smashed")
        self.assertNotIn("Our general fell", text)

    def test_a_past_battle_keeps_its_table_and_names_the_fallen(self):
        game = self.battle("""syw.lay-table square=18 pieces='[{"terrain": "wood", "width": 23, "depth": 11}]'\n""")
        game.do("""syw.result battle=battle-1 north_general_fell=true
                losses='[{"brigade": "Guard Brigade", "commander_fell": true}]'""")
        game.do("syw.reset-table square=18")
        text = self.text(game, "battle-1", "--as", "Prussia")
        self.assert_says(text, "Wood, 23 × 11 in", "The King, Superior +2 · fell", "von Aldern, Skilled +1 · fell")
        self.assertEqual(text.count("fell"), 2)
        self.refused(game, "already has its original", "do", "syw.reset-table", "square=18")

    def test_the_map_is_a_picture_under_lettering_that_can_be_searched(self):
        pdf = self.new("syw", sample=True).print("situation", "--as", "Prussia")
        self.assertRegex(tool("pdfimages", "-list", pdf), r"jpeg .* 300 +300 ")
        self.assertIn("Spreewitz", pdf_text(pdf))

    def test_the_other_sheets(self):
        game = self.battle("syw.power side=Alliance will=77\n")
        self.assert_says(self.text(game, "orders", "--as", "Prussia"), "Advance Guard", "Square 32", "Tertiary",
                         "Aggressive", "Withdraw", "Reorganise")
        self.assert_says(self.text(game, "roster", "--as", "Prussia"), "Pontoons",
                         "Guard Brigade Life Guard Grenadiers von Aldern (brigadier) Skilled +1 −2 −1")
        self.assertIn("Now 100 77", self.text(game, "will"))
        self.assertNotIn("77", self.text(game, "will", "--as", "Prussia"))

        situation = self.text(game, "situation", "--as", "Prussia")
        self.assert_says(situation, "An enemy was seen at Elbrück (square 18) on turn 1", "KAISERSTEIN")
        self.assertNotRegex(situation, r"\d\d:\d\d|\d{3} \d{3}|1970")

    def test_a_sides_battle_sheet_is_one_page(self):
        game = self.battle()
        for side in ENEMY:
            for paper in ("a4", "letter"):
                self.assertEqual(len(pages_of(game.print("battle-1", "--as", side, "--paper", paper))), 1)

    def test_each_page_is_stamped_and_holds_no_enemy_secret(self):
        game = self.battle()
        for sheet in SHEETS:
            for side in ENEMY:
                for page in pages_of(game.print(sheet, "--as", side)):
                    with self.subTest(sheet=sheet, side=side):
                        self.assert_says(page, f"COPY FOR {side.upper()}", "turn 1")
                        self.assertEqual([word for word in SECRETS[ENEMY[side]] if word in page], [])

    def test_the_referees_copy_keeps_the_sides_on_separate_pages(self):
        game = self.battle()
        for sheet in ("battle-1", "orders", "roster"):
            pages = pages_of(game.print(sheet, "--paper", "letter"))
            sides = [[side for side, words in SECRETS.items() if any(word in page for word in words)] for page in pages]
            self.assertEqual({tuple(found) for found in sides if found}, {("Prussia",), ("Alliance",)}, sheet)

    def test_enemy_secrets_do_not_change_a_sides_bytes(self):
        plain = self.battle()
        changed = self.battle('syw.brigade.edit brigade="Imperial Grenadiers" name=Others casualties=3 tired=2\n'
                              'unit.move unit="Russian Corps" to=93000,100500\n'
                              "syw.power side=Alliance will=41\nsyw.square square=7 flipped=true\n")
        for sheet in SHEETS:
            with self.subTest(sheet=sheet):
                self.assertTrue(plain.print(sheet, "--as", "Prussia").read_bytes()
                                == changed.print(sheet, "--as", "Prussia").read_bytes())
                self.assertFalse(plain.print(sheet).read_bytes() == changed.print(sheet).read_bytes())
