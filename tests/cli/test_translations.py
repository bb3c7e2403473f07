"""The program in German and French, and a dispatch in its player's language."""

import pathlib

from harness import Campaign, environment, pdf_text, tool
from post import PostCase


class Translations(PostCase):
    def speaking(self, locale):
        tool("localedef", "-i", locale, "-f", "UTF-8", self.folder / f"{locale}.UTF-8")
        return environment(LOCPATH=str(self.folder), LC_ALL=f"{locale}.UTF-8")

    def test_a_game_played_in_german_reads_in_english_as_the_same_game(self):
        german = self.speaking("de_DE")
        for system in ("syw", "piquet", "upfront", "free"):
            with self.subTest(system):
                games = [Campaign(self.folder / f"{system}-{index}.acetate", env)
                         for index, env in enumerate((german, None))]
                for game in games:
                    game.run("new", "--system", system, "--sample", "--seed", "1")
                    game.run("autoplay", "--turns", "1")
                self.assertEqual(Campaign(games[0].path).journal(), games[1].journal())
                self.assertNotEqual(games[0].journal(), games[1].journal())

    def test_plurals_follow_the_language(self):
        game = self.sample("free")
        french, german = (Campaign(game.path, self.speaking(locale)) for locale in ("fr_FR", "de_DE"))
        for speaker, turns, said in ((french, 0, "0 tour joué."), (french, 2, "2 tours joués."),
                                     (german, 0, "0 Runden gespielt."), (german, 1, "1 Runde gespielt.")):
            self.assertIn(said, speaker.run("autoplay", "--turns", str(turns)).stdout)

    def test_each_dispatch_is_in_its_players_language_and_its_orders_come_back(self):
        game = self.sample("free")
        for player, language in zip(game.show()["players"], ("fr", "en"), strict=True):
            game.json("do", "player.edit", f"player={player['name']}", f"language={language}")
        game.env = self.speaking("de_DE")

        french, english = (sent["stem"] for sent in self.dispatch(game))
        for stem, tag, heading in ((french, "fr", "Ce qui vous est demandé"), (english, "en", "What is asked of you")):
            text, page = (pathlib.Path(stem + suffix).read_text(encoding="utf-8") for suffix in (".txt", ".html"))
            self.assertIn(heading, text)
            self.assertIn(heading.upper(), pdf_text(stem + ".pdf"))
            self.assertIn(f'<html lang="{tag}"', page)
            self.assertNotRegex(text + page, "Befehl|Runde|Spielleiter")
            game.run("import", "orders", stem + ".txt")
        self.assertEqual(sum("Took in orders" in line for line in Campaign(game.path).journal()), 2)

    def test_a_german_player_gets_a4_from_an_american_referee(self):
        game = self.sample("free")
        game.json("do", "player.edit", f"player={game.show()['players'][0]['name']}", "language=de")
        game.env = self.speaking("en_US")
        for words, papers in (((), ("A4", "letter")), (("--paper", "letter"), ("letter", "letter"))):
            for sent, paper in zip(self.dispatch(game, *words), papers, strict=True):
                self.assertIn(f"({paper})", tool("pdfinfo", sent["stem"] + ".pdf"))

    def test_a_french_dispatch_has_french_dates(self):
        game = self.sample("asl")
        game.json("do", "player.edit", "player=American commander", "language=fr")
        sent, = self.dispatch(game, "--side", "Allies")
        self.assertIn("14 juillet 1944", pathlib.Path(sent["stem"] + ".txt").read_text(encoding="utf-8"))
