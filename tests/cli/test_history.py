"""The printed history."""

from harness import Case, pdf_text, tool

PLAYED = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=1000,1000
unit.add name={secret} side=Red at=15000,{y}
turn.next
unit.rename unit=Able name=Baker
unit.move unit={secret} to=16000,{y}
{more}
turn.next
"""


class History(Case):
    def history(self, game, *words):
        game.run("history", game.path.with_suffix(".pdf"), *words)
        return game.path.with_suffix(".pdf")

    def test_each_turn_is_as_it_was_with_the_truth_beside_each_sides_belief(self):
        game = self.new("free", PLAYED.format(secret="Zebra", y=9000, more=""))
        before = game.path.read_bytes()
        pages = [" ".join(page.split()) for page in tool("pdftotext", "-raw", self.history(game), "-").split("\f")]
        for page in pages[:2]:
            self.assertRegex(page, "(?i)truth.*as seen by Blue.*truth.*as seen by Red")
        self.assertIn("TURN 1", pages[0])
        self.assertIn("Added Zebra", pages[0])
        self.assertNotIn("Baker", pages[0])
        self.assertIn("Baker", pages[1])
        self.assertEqual(game.path.read_bytes(), before)

        self.assertNotIn("Added Zebra", pdf_text(self.history(game, "--from", "2", "--to", "2")))
        self.refused(game, "no turns from 9 to 3", "history", self.folder / "none.pdf", "--from", "9")

    def test_a_sides_history_is_the_same_whatever_the_enemy_did_unseen(self):
        one = self.new("free", PLAYED.format(secret="Zebra", y=9000, more=""))
        other = self.new("free", PLAYED.format(secret="Yak", y=12000, more="unit.add name=Ox side=Red at=19000,900"))
        self.assertEqual(*(self.history(game, "--as", "Blue").read_bytes() for game in (one, other)))
        self.assertNotEqual(*(self.history(game, "--as", "Red").read_bytes() for game in (one, other)))
