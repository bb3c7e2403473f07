"""Scripts, as people write them and editors save them."""

from harness import Case

SCRIPT = """# It's a comment, and it ends like a long line \\
side.add name=Füsiliere

  unit.add name='1st "Iron" Bde' \\
    side=Füsiliere at=10,20   # another comment
unit.add 'name=Bty #2' side=füsiliere
"""


class Scripts(Case):
    def test_line_endings_and_encodings(self):
        blank = self.new("free")
        for encoding, ending in [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]:
            with self.subTest(encoding=encoding, ending=ending):
                game = blank.copy("copy")
                path = self.folder / "saved.script"
                path.write_bytes(SCRIPT.replace("\n", ending).encode(encoding))
                self.assertEqual(game.run("script", path).stdout, "Gave 3 commands\n")
                self.assertEqual(game.positions(), {'1st "Iron" Bde': [10, 20], "Bty #2": None})

    def test_an_unknown_encoding_is_not_guessed(self):
        self.refused(self.new("free"), "UTF-8", "script", stdin=SCRIPT.encode("latin-1"))

    def test_one_bad_line_is_named_and_cancels_the_rest(self):
        game = self.new("free")
        for line in ("unit.move unit=Nobody to=1,1", "side.add name='open", "side.add Red", "side.add name=Red --wet",
                     "overlay.add name=Plan --as ''"):
            with self.subTest(line):
                self.refused(game, "Line 7: ", "script", stdin=f"{SCRIPT}{line}\nside.add name=Last\n")

    def test_each_line_is_its_own_step(self):
        game = self.new("free", SCRIPT)
        game.run("undo")
        self.assertEqual(list(game.positions()), ['1st "Iron" Bde'])
