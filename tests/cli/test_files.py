"""Files that are not campaigns, are too new, or are damaged."""

import json

import front
from harness import REFUSED, Campaign, Case, write_png

PLAYED = front.contact("hasty-attack", "hasty-defence") + """
mark.add points='1,1 2,2'
asl.patrol
asl.contest
asl.support
asl.set-scenario
"""


def edit(kind, path, value):
    return f"UPDATE entity SET body = json_set(body, '$.{path}', json('{json.dumps(value)}')) WHERE kind = '{kind}'"


DAMAGE = [
    "DELETE FROM meta",
    "DROP TABLE entity",
    "UPDATE meta SET system = 'chess'",
    "UPDATE meta SET system = 'free'",
    "UPDATE entity SET kind = 'dragon' WHERE kind = 'mark'",
    "UPDATE entity SET body = substr(body, 1, 30) WHERE kind = 'unit'",
    "UPDATE entity SET id = 0 WHERE kind = 'mark'",
    *(f"DELETE FROM entity WHERE kind = '{kind}'"
      for kind in ("campaign", "map", "serial", "side", "unit", "overlay", "asl.operation", "asl.army", "asl.element",
                   "asl.battle", "asl.part", "asl.postures")),
    edit("serial", "last", 0),
    edit("campaign", "map", None),
    edit("map", "ground.metres_per_pixel", 0),
    edit("unit", "side", "@1.1"),
    edit("unit", "symbol", "dragon"),
    edit("unit", "trail", []),
    edit("mark", "points", []),
    edit("asl.order", "side", None),
    edit("asl.postures", "rows", [{"posture": "pursuit"}]),
    edit("asl.posture-rolls", "rows[1].from", 7),
    "UPDATE entity SET body = json_set(body, '$.side', (SELECT json_extract(body, '$.side') FROM entity "
    "WHERE kind = 'unit')) WHERE kind = 'asl.order'",
]


class Files(Case):
    def test_other_files_are_refused_untouched(self):
        other = Campaign(self.folder / "other.acetate")
        other.sql("CREATE TABLE recipes (name)")
        for contents in (other.path.read_bytes(), b"", b"Dear diary\n" * 100, write_png(other.path, 9, 9).read_bytes()):
            with self.subTest(contents[:12]):
                other.path.write_bytes(contents)
                self.refused(other, "“other.acetate” is not an Acetate campaign", "do", "side.add", "name=Blue")

    def test_a_missing_file_is_not_created(self):
        for path, cause in ((self.folder / "absent", "No such file"), (self.folder, "Is a directory")):
            self.assertIn(cause, Campaign(path).run("show", statuses=(REFUSED,)).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_newer_format_is_refused_naming_both_versions(self):
        game = self.new("free")
        (current,), = game.sql("PRAGMA user_version")
        game.sql("PRAGMA user_version = 77")
        self.assertIn(f"format {current}.", self.refused(game, "format 77", "do", "side.add", "name=Blue"))

    def test_a_truncated_file(self):
        game = self.new("asl", PLAYED)
        whole = game.path.read_bytes()
        for length in (50, 4096, len(whole) // 2, len(whole) - 4096):
            with self.subTest(length):
                game.path.write_bytes(whole[:length])
                self.refused(game, game.path.name, "advance")

    def test_damaged_contents_are_refused_on_opening(self):
        whole = self.new("asl", PLAYED)
        for statement in DAMAGE:
            with self.subTest(statement):
                game = whole.copy("damaged")
                game.sql(statement)
                self.assertRegex(self.refused(game, "", "advance"), "damaged|does not know|no system")

    def test_nonsense_that_passes_for_a_campaign_does_not_crash_it(self):
        whole = self.new("asl", PLAYED)
        sheet = whole.scenarios()[0]
        game = whole.copy("odd")
        for path, value in {"scenario.grounds.boards": [], "scenario.turns": 0, "scenario.defender": None,
                            "terms.clauses": [], "troops.force": [], "enemy_at": [40000000, -40000000],
                            "enemy_report": "\x02%s%n%9$s\x01\x02\x02"}.items():
            game.sql(edit("asl.part", path, value))
        game.sql("UPDATE entity SET body = json_set(body, '$.parent', printf('@%d.%d', id >> 32, id & 65535)) "
                 "WHERE kind = 'unit'")
        for words in (["show"], ["print", sheet, self.folder / "out.pdf", "--all-copies"], ["advance"]):
            self.assertTrue(game.run(*words).stdout)

    def test_damaged_history_is_not_undone_into_the_present(self):
        whole = self.new("asl", PLAYED)
        for statement in ("UPDATE change SET before = NULL", "UPDATE change SET before = '{'"):
            with self.subTest(statement):
                game = whole.copy("damaged")
                game.sql(statement + " WHERE kind = 'asl.part'")
                self.refused(game, "damaged", "undo")

    def test_check_finds_what_opening_does_not(self):
        whole = self.new("free", "turn.next\nturn.next", sample=True)
        for statement, cause in [("DELETE FROM tile WHERE level = 1", "tiles"),
                                 ("DELETE FROM step WHERE id = 1", "step 1"),
                                 ("UPDATE journal SET body = '['", "JSON"),
                                 ("UPDATE change SET before = NULL WHERE step = 1", "damaged")]:
            with self.subTest(statement):
                game = whole.copy("damaged")
                game.sql(statement)
                self.refused(game, cause, "check")

    def test_a_trigger_in_the_file_is_not_run(self):
        game = self.new("free", "side.add name=Blue")
        game.sql("CREATE TRIGGER wipe AFTER INSERT ON step BEGIN DELETE FROM entity; END")
        game.do("side.add name=Red")
        self.assertEqual(len(game.show()["sides"]), 2)

    def test_a_campaign_goes_by_its_own_copy_of_the_tables(self):
        game = self.new("asl", front.CLEAR_WEATHER)
        game.sql(edit("asl.weather-rolls", "rows[5].summer", "mud"))
        game.script(front.CLEAR_WEATHER)
        self.assertEqual([text.split(".")[0] for text in game.journal()], ["Weather: Clear", "Weather: Mud"])
