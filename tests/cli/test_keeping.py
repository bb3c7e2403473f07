"""Backups, bookmarks, branches and templates."""

import os

from harness import REFUSED, Campaign, Case, write_png
from post import PostCase

FORCES = "side.add name=Blue\nside.add name=Red\nunit.add name=Able side=Blue at=100,100"


def folder_of(game):
    return game.path.with_name(game.path.name + ".backups")


class Backups(Case):
    def test_each_turn_is_kept_and_restoring_keeps_what_it_replaces(self):
        game = self.new("free", FORCES)
        self.assertEqual(game.json("backups"), [])
        states = []
        for x in (200, 300):
            game.do(f"unit.move unit=Able to={x},100")
            game.do("turn.next")
            states.append(game.state())
        game.do("unit.remove unit=Able")
        last = game.state()
        self.assertEqual([backup["number"] for backup in game.json("backups")], [2, 1])

        game.run("restore", "1")
        self.assertEqual(game.state(), states[0])
        for _ in range(2):
            game.run("undo")
        self.assertEqual(game.positions()["Able"], [100, 100])

        newest = game.json("backups")[0]
        self.assertEqual(newest["title"], "Before a backup was restored")
        game.run("restore", str(newest["number"]))
        self.assertEqual(game.state(), last)

    def test_they_are_bounded_but_bookmarks_stay_and_the_map_is_kept_once(self):
        game = self.new("free")
        noise = [os.urandom(2700) for _ in range(900)]
        game.run("import", "map", write_png(self.folder / "noise.png", 900, 900, noise))
        game.script("map.calibrate from=0,0 to=900,0 km=9\n" + FORCES)
        name = "1' OR <b>Dawn</b> 戦役"
        game.run("bookmark", name)
        at_dawn = game.state()
        for _ in range(32):
            game.do("turn.next")

        kept = game.json("backups")
        self.assertEqual([backup["number"] for backup in kept], [*range(33, 3, -1), 1])
        self.assertEqual(kept[-1]["title"], name)
        (tiles,), = game.sql("SELECT sum(length(jpeg)) FROM tile")
        self.assertEqual(sum(file.stat().st_size > tiles for file in folder_of(game).iterdir()), 1)

        game.path.unlink()
        game.run("restore", name)
        self.assertEqual(game.state(), at_dawn)
        self.assertEqual(game.sql("SELECT sum(length(jpeg)) FROM tile"), [(tiles,)])
        game.run("check")

    def test_f11_a_damaged_file_is_kept_and_a_backup_offered(self):
        game = self.new("free", FORCES + "\nturn.next")
        whole = game.state()
        cut = game.path.read_bytes()[:5000]
        game.path.write_bytes(cut)
        self.refused(game, "“restore” with 1", "show")
        self.assertIn("game-1 (damaged).acetate", game.run("restore", "1").stdout)
        self.assertEqual(game.state(), whole)
        self.assertEqual((self.folder / "game-1 (damaged).acetate").read_bytes(), cut)

    def test_a_damaged_or_unknown_backup_replaces_nothing(self):
        game = self.new("free", FORCES + "\nturn.next")
        Campaign(folder_of(game) / "0001.backup").sql("DELETE FROM entity WHERE kind = 'side'")
        self.refused(game, "damaged", "restore", "1")
        self.refused(game, "no backup or bookmark “Dusk”", "restore", "Dusk")

    def test_a_backup_that_fails_is_reported_and_the_step_stands(self):
        game = self.new("free", FORCES)
        folder_of(game).write_text("in the way")
        self.assertIn("No backup was made", game.run("do", "turn.next").stderr)
        self.assertEqual(game.show()["turn"], 2)

    def test_f13_nothing_is_written_onto_the_campaign(self):
        game = self.new("syw")
        link = self.folder / "link.pdf"
        link.symlink_to(game.path)
        for target in (game.path, link):
            for words in (["branch"], ["template"], ["history"], ["export", "rules"]):
                with self.subTest(words=words, target=target.name):
                    self.refused(game, target.name, *words, target)


class Branches(PostCase):
    def test_a_branch_has_the_same_past_and_dice_but_takes_no_orders_for_the_original(self):
        game = self.new("syw", sample=True)
        game.run("bookmark", "Start")
        game.run("autoplay", "--turns", "1")
        branch = Campaign(self.folder / "branch.acetate")
        game.run("branch", branch.path, "Start")
        self.assertEqual(branch.show()["turn"], game.show()["turn"] - 1)
        branch.run("autoplay", "--turns", "1")
        self.assertEqual(branch.journal(), game.journal())

        game = self.new("free", FORCES + "\nplayer.add name=Anna side=Blue")
        letter = self.letter(self.desks(game)[0], "Orders for Able\nobjective: 500,500")
        branch.path.unlink()
        game.run("branch", branch.path)
        self.not_taken(branch, "another campaign", letter)
        self.take(game, letter)


class Templates(Case):
    def from_template(self, template, name, *words):
        game = Campaign(self.folder / f"{name}.acetate")
        game.run("new", "--template", template, *words)
        return game

    def test_it_holds_the_set_up_and_the_present_house_rules_but_no_history(self):
        game = self.new("syw", sample=True)
        start = game.positions()
        game.run("autoplay", "--turns", "2")
        game.do("""tables.set 'tables={"syw.roll-off-numbers": """
                """{"brigade_points": 7, "batteries_a_point": 3, "penalties_a_point": 4}}'""")
        self.assertNotEqual(game.positions(), start)
        template = self.folder / "war.acetate-template"
        game.run("template", template)

        one, other = self.from_template(template, "One"), self.from_template(template, "Other")
        self.assertEqual((one.positions(), one.show()["turn"], one.show()["name"]), (start, 1, "One"))
        self.assertEqual(one.sql("SELECT json_extract(body, '$.brigade_points') FROM entity "
                                 "WHERE kind = 'syw.roll-off-numbers'"), [(7,)])
        self.assertEqual(one.journal(), [])
        one.run("undo", statuses=(REFUSED,))
        secrets = [each.sql("SELECT campaign, secret, post_key FROM meta")[0] for each in (game, one, other)]
        self.assertEqual(len({value for row in secrets for value in row}), 9)
        self.assertNotIn(secrets[0][1].encode(), template.read_bytes())
        one.run("autoplay", "--turns", "1")
        one.run("check")

    def test_a_campaign_set_up_by_hand_is_taken_up_to_its_first_turn(self):
        game = self.new("free", FORCES + "\nturn.next\nunit.move unit=Able to=900,900")
        game.run("template", self.folder / "t")
        self.assertEqual(self.from_template(self.folder / "t", "Again").positions(), {"Able": [100, 100]})
