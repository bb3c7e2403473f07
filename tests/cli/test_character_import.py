"""Characters from GCS. The levels are the fourth edition's: Tactics is IQ/Hard and Leadership IQ/Average."""

import json

from harness import Case

SHEET = {
    "version": 5, "total_points": 100, "profile": {"name": "René Ames"},
    "attributes": [{"attr_id": name, "calc": {"value": value}}
                   for name, value in (("st", 11), ("dx", 10), ("iq", 12), ("ht", 10))],
    "traits": [{"name": "Combat Reflexes"}, {"name": "Fond of horses"}],
    "skills": [{"name": "Tactics", "difficulty": "iq/h", "points": 1, "calc": {"level": 15}},
               {"name": "Field", "children": [{"name": "Navigation", "specialization": "Land", "difficulty": "iq/a",
                                               "calc": {"level": 13}}]}],
}
XML = """<?xml version="1.0" encoding="UTF-8"?>
<character version="5"><profile><name>René Ames</name></profile>
<ST>11</ST><DX>10</DX><IQ>12</IQ><HT>10</HT>
<skill_list>
<skill><name>Tactics</name><difficulty>IQ/H</difficulty><points>8</points></skill>
<skill><name>Leadership</name><difficulty>IQ/A</difficulty><points>1</points></skill>
</skill_list></character>"""


class CharacterImport(Case):
    def write(self, text, encoding="utf-8"):
        path = self.folder / "ames.gcs"
        path.write_text(text, encoding=encoding, newline="\r\n")
        return path

    def imported(self, path):
        game = self.new("asl")
        said = game.run("import", "character", path, "--side", "Allies").stdout
        character, = game.show()["characters"]
        self.assertEqual([character[key] for key in ("name", "st", "dx", "iq", "ht")], ["René Ames", 11, 10, 12, 10])
        return character["skills"], said

    def test_stored_levels_stand_and_what_is_lost_is_listed(self):
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            with self.subTest(encoding):
                skills, said = self.imported(self.write(json.dumps(SHEET, indent=1, ensure_ascii=False), encoding))
                self.assertEqual((skills["Tactics"], skills["Navigation (Land)"]), (15, 13))
                self.assertIn("Navigation (Land) serves as Orienteering", said)
                self.assertRegex(said, "Not carried over: .*Fond of horses")

    def test_an_old_sheets_levels_are_worked_out(self):
        skills, said = self.imported(self.write(XML))
        self.assertEqual((skills["Tactics"], skills["Leadership"]), (13, 11))
        self.assertRegex(said, "Worked out: .*Tactics 13; Leadership 11")

    def test_a_bad_file_changes_nothing_and_names_the_cause(self):
        game = self.new("asl")
        for text, cause in [
            ("Dear diary", "not a character sheet"),
            (json.dumps({**SHEET, "type": "template"}), "not a character sheet"),
            (json.dumps({**SHEET, "attributes": SHEET["attributes"][1:]}), "no score for ST"),
            (json.dumps({**SHEET, "skills": SHEET["skills"] * 501}), "limit of 1000 skills"),
            (" " * 20_000_001, "limit of 20 MB"),
        ]:
            with self.subTest(cause):
                self.refused(game, cause, "import", "character", self.write(text), "--side", "Allies")
        self.refused(self.new("free"), "has no characters", "import", "character", self.write(XML))
