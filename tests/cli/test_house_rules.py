"""Changing rule tables, and carrying them to another campaign in a file."""

import json
import pathlib

import front
from harness import Case, pdf_text

TABLES = pathlib.Path(__file__).parents[2] / "data/tables"

# The first has an editor of its own, and the second is only what the sample starts with.
NOT_HOUSE_RULES = {"syw.grid", "syw.sample-forces"}


class HouseRules(Case):
    def export(self, game):
        game.run("export", "rules", self.folder / "out.acetate-rules")
        return json.loads((self.folder / "out.acetate-rules").read_text(encoding="utf-8"))

    def write(self, rules, encoding="utf-8"):
        path = self.folder / "in.acetate-rules"
        text = rules if isinstance(rules, str) else json.dumps(rules, indent=1)
        path.write_text(text, encoding=encoding, newline="\r\n")
        return path

    def muddy(self, game):
        rules = self.export(game)
        rules["tables"]["asl.weather-rolls"]["rows"][5]["summer"] = "mud"
        return rules

    def test_every_table_is_in_its_systems_file_and_reads_back_the_same(self):
        exported = set()
        for system in ("asl", "syw", "piquet", "upfront"):
            game = self.new(system)
            rules = self.export(game)
            exported |= set(rules["tables"])
            self.refused(game, "already has these rules", "import", "rules", self.write(rules, "utf-16"))
        exported |= set(self.export(self.new("stargrunt"))["tables"])
        self.assertEqual(exported, {path.stem for path in TABLES.iterdir()} - NOT_HOUSE_RULES)

    def test_f10_a_change_rules_from_then_on_and_past_results_stand(self):
        game = self.new("asl", front.CLEAR_WEATHER)
        game.run("import", "rules", self.write(self.muddy(game)))
        game.script(front.CLEAR_WEATHER)
        lines = ["Weather: Clear", "House rules changed: Weather", "Weather: Mud"]
        self.assertEqual([text.split(".")[0] for text in game.journal()], lines)
        game.run("history", self.folder / "history.pdf")
        self.assertRegex(pdf_text(self.folder / "history.pdf"), ".*".join(lines))

        for verb in ("undo",) * 3 + ("redo",):
            game.run(verb)
        self.assertEqual([text.split(".")[0] for text in game.journal()], lines[:1])

    def test_rules_copied_from_a_forum_are_read(self):
        game = self.new("asl")
        rules = self.muddy(game)
        game.run("import", "rules", self.write("```json\n" + json.dumps({**rules, "system": "ASL"}) + "\n```\n"))
        self.assertEqual(self.export(game), rules)

    def test_a_bad_file_changes_nothing_and_names_the_cause(self):
        game = self.new("asl")
        good = self.muddy(game)
        gap = json.loads(json.dumps(good))
        gap["tables"]["asl.posture-rolls"]["rows"][1]["from"] = 7
        for rules, cause in [
            (gap, "gap"),
            ("Dear diary", "not valid JSON"),
            ('{\n"version": 1,\n"tables": NaN}', "from line 3 on"),
            ('{\n"version": 1,\n}', "from line 2 on"),
            ({"tables": {}}, "not a file of Acetate’s house rules"),
            ({**good, "version": 2}, "newer Acetate"),
            ({**good, "system": "piquet"}, "are for “piquet”"),
            ({**good, "tables": {"unit": {}}}, "no table called “unit”"),
            ({**good, "tables": {"asl.mishaps": {"rows": []}}}, "Rows"),
            (" " * 3_000_000, "2 MB"),
        ]:
            with self.subTest(cause):
                self.refused(game, cause, "import", "rules", self.write(rules))
