"""Orders of battle, from the files that people have."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

from harness import Case

ROWS = [
    ["Side", "Division", "Brigade", "Unit", "Strength"],
    ["Prussia", "Vanguard", "Müller", "1st Füsiliers", "1200"],
    ["Prussia", "Vanguard", "Müller", "Hussars, Zieten’s", "640"],
    ["Prussia", "Reserve", "Kleist", "Guard Battery", "95"],
    ["Austria", "Left Wing", "Müller", "Deutschmeister", "2350"],
]
TREE = [
    (0, "Prussia", 0), (1, "Vanguard", 0), (2, "Müller", 0), (3, "1st Füsiliers", 1200), (3, "Hussars, Zieten’s", 640),
    (1, "Reserve", 0), (2, "Kleist", 0), (3, "Guard Battery", 95),
    (0, "Austria", 0), (1, "Left Wing", 0), (2, "Müller", 0), (3, "Deutschmeister", 2350),
]
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def table(rows, separator=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def workbook(sheets, padding=0):
    """An .xlsx, from rows of text under each sheet's name."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>' + "".join(
            f'<sheet name="{name}" r:id="r{n}"/>' for n, name in enumerate(sheets)) + "</sheets></workbook>")
        book.writestr("xl/_rels/workbook.xml.rels", "<Relationships>" + "".join(
            f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/{n}.xml"/>'
            for n in range(len(sheets))) + "</Relationships>")
        for n, rows in enumerate(sheets.values()):
            cells = "".join("<row>" + "".join(f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' for cell in row)
                            + "</row>" for row in rows)
            with book.open(f"xl/worksheets/{n}.xml", "w") as sheet:
                sheet.write(f'<worksheet xmlns="{MAIN}"><sheetData>{cells}</sheetData></worksheet>'.encode())
                for _ in range(padding):
                    sheet.write(b" " * 1_000_000)
    return packed.getvalue()


class ForcesCase(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free")

    def write(self, contents):
        path = self.folder / "forces.dat"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def preview(self, contents, *words):
        return self.game.json("import", "forces", self.write(contents), "--preview", *words)

    def tree(self, contents, *words):
        return [(line["depth"], line["name"], line["strength"]) for line in self.preview(contents, *words)["tree"]]

    def assert_refused(self, contents, cause, *words):
        self.refused(self.game, cause, "import", "forces", self.write(contents), *words)

    def exported(self, game, *words):
        game.run("export", "forces", self.folder / "out.csv", *words)
        with open(self.folder / "out.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


class Reading(ForcesCase):
    def test_a_table_is_one_step_that_prints_its_guesses_and_can_be_undone(self):
        before = self.game.state()
        said = self.game.run("import", "forces", self.write(table(ROWS))).stdout
        for words in ("Unit → name", "Division › Brigade", "Imported 4 units in 6 formations, on 2 sides."):
            self.assertIn(words, said)
        self.assertEqual([(row["Name"], row["Type"]) for row in self.exported(self.game) if row["Strength"]],
                         [("1st Füsiliers", "infantry"), ("Hussars, Zieten’s", "cavalry"),
                          ("Guard Battery", "artillery"), ("Deutschmeister", "infantry")])
        self.game.run("undo")
        self.assertEqual(self.game.state(), before)

    def test_the_ways_that_people_save_a_table_all_give_one_tree(self):
        def strengths(*figures):
            return [ROWS[0]] + [row[:4] + [figure] for row, figure in zip(ROWS[1:], figures)]

        for name, contents in {
            "commas": table(ROWS),
            "semicolons": table(ROWS, ";"),
            "pasted cells": table(ROWS, "\t", "\r\n"),
            "bars": table(ROWS, "|"),
            "declared separator": "sep=;\n" + table(ROWS, ";"),
            "byte order mark": table(ROWS).encode("utf-8-sig"),
            "UTF-16": table(ROWS, "\t").encode("utf-16"),
            "Windows-1252": table(ROWS).encode("cp1252"),
            "title and gaps": table([["Spring 1757"], [], *ROWS[:3], [""] * 5, *ROWS[3:]]),
            "capitals": table([[heading.upper() for heading in ROWS[0]], *ROWS[1:]]),
            "spaces": table([[f" {cell} " for cell in row] for row in ROWS]),
            "short rows": table([ROWS[0] + ["Notes"], *ROWS[1:]]),
            "English numbers": table(strengths("1,200", "640", "95", "2,350")),
            "German numbers": table(strengths("1.200,0", "640,0", "95,0", "2.350,0"), ";"),
            "French numbers": table(strengths("1 200", "640", "95", "2\u00a0350"), ";"),
            "small to large": table([row[::-1] for row in ROWS]),
            "blanks as above": table([*ROWS[:2], ["", "", ""] + ROWS[2][3:], [""] + ROWS[3][1:], ROWS[4]]),
            "workbook": workbook({"Summary": [["Men", "4285"]], "Armies": ROWS}),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.tree(contents), TREE)

    def test_parents_indentation_and_orbat_mapper_give_one_tree(self):
        tree = [(0, "Blue", 0), (1, "Corps", 0), (2, "Foot", 500), (2, "Horse", 0)]
        units = [{"name": "Corps", "subUnits": [{"name": "Foot", "personnel": [{"name": "Men", "count": 500}]},
                                                {"name": "Horse"}]}]
        for contents in ("Name,Parent,Men\nFoot,Corps,500\nCorps,,\nHorse,Corps,\n",
                         "Corps\n  Foot - 500\n  Horse\n",
                         "Corps:\n  Foot: 500\n  Horse\n",
                         json.dumps({"type": "ORBAT-mapper", "sides": [{"name": "Blue", "subUnits": units}]})):
            with self.subTest(contents):
                self.assertEqual(self.tree(contents, "--side", "Blue"), tree)

    def test_a_unit_with_only_a_full_strength_is_whole(self):
        units = [{"name": "Lost", "personnel": [{"name": "Men", "count": 500, "onHand": 0}]}]
        for contents, strengths in (("Unit,Establishment\nFoot,600\n", [600]),
                                    ("Unit,Strength,Full strength\nFoot,,600\nLost,0,500\nWorn,9,40\n", [600, 0, 9]),
                                    (json.dumps({"sides": [{"name": "Blue", "subUnits": units}]}), [0])):
            with self.subTest(contents):
                self.assertEqual([line[2] for line in self.tree(contents, "--side", "Blue")[1:]], strengths)

    def test_each_row_that_is_left_out_is_named(self):
        rows = [["Spring 1757"], *ROWS, ROWS[0], ["Total", "", "", "", "4285"]]
        remarks = " ".join(self.preview(table(rows))["remarks"])
        for row in (1, 7, 8):
            self.assertIn(f"Row {row} was left out", remarks)

    def test_guesses_can_be_corrected(self):
        self.assertEqual(self.tree("Unit,Men,Fit\nFoot,500,420\n", "--side", "Blue", "--columns", "Fit=strength")[1],
                         (1, "Foot", 420))
        book = workbook({"Armies": ROWS, "Later": [ROWS[0], ROWS[4]]})
        self.assertEqual(self.tree(book, "--sheet", "later"), TREE[8:])

    def test_what_is_unclear_is_refused_with_its_row(self):
        for contents, cause in [
            ("Side,Unit,Men\nBlue,Foot,500\nBlue,Horse,many\n", "Row 3, under “Men”: “many” is not a number"),
            ("Unit,Men\nFoot,500\n", "Row 2 names no side"),
            ("Side,Name,Parent\nBlue,A,B\nBlue,B,A\n", "circle"),
            ("Corps\n        Foot\n    Horse\n", "Row 3 lines up with none"),
            (b"\x89PNG\r\n\x1a\n" + bytes(range(1, 9)) * 9, "not a table"),
            ("", "empty"),
        ]:
            with self.subTest(cause):
                self.assert_refused(contents, cause)

    def test_each_limit_is_named(self):
        for contents, cause in [
            (b"x" * 50_000_001, "50 MB"),
            ("Unit,Men\n" + "a,1\n" * 250_001, "250000 rows"),
            ("Unit,Men\n" + "a," * 257 + "\n", "256 columns"),
            ("Unit,Notes\na," + "x" * 4001, "4000 characters"),
            ("Unit,Men\n" + "x" * 201 + ",1", "200 characters"),
            ("".join("  " * depth + "Unit\n" for depth in range(26)), "24 levels"),
            ("Side,Unit\n" + "".join(f"Side {n},Foot\n" for n in range(51)), "50 sides"),
            (workbook({"Armies": ROWS}, padding=201), "200 MB"),
            (workbook({f"S{n}": ROWS for n in range(101)}), "100 sheets"),
        ]:
            with self.subTest(cause):
                self.assert_refused(contents, "limit of " + cause, "--side", "Blue")
        self.game = self.new("asl")
        self.assert_refused("Unit,Men\n" + "a,1\n" * 5001, "limit of 5000 units", "--side", "Blue")


class Systems(ForcesCase):
    def test_each_systems_own_columns(self):
        for system, contents, expected in [
            ("asl", "Side,Unit,Side’s nation,Counters,Tactics\nAxis,Anton,German,\"9x 4-6-7, LMG\",14\n",
             {"Counters": "9 × 4-6-7; 1 × LMG", "Tactics": "14"}),
            ("upfront", "Side,Unit,Side’s nation,4-6-7,LMG,ELR,MP\nAxis,Anton,German,9,2,2,14\n",
             {"Counters": "9 × 4-6-7; 2 × LMG", "ELR": "2", "MP of its slowest vehicle": "14"}),
            ("syw", "Side,Army,Brigade,Regiment,Troops,Rating\nPrussia,Main,Horse,Anton,Hussars,skilled\n",
             {"Troops": "hussars", "Rating": "Skilled"}),
            ("piquet", "Side,Brigade,Unit,Stands,Quality,Fire\nBlue,Guard,Anton,3,Elite,D10\n",
             {"Stands present": "3", "Class": "elite", "Base fire die": "d10"}),
            ("stargrunt", "Side,Unit,Figures,Quality,LV,Armour\nBlue,Anton,6,Veteran,1,D8\n",
             {"Fit figures or crew": "6", "Quality": "veteran", "Leadership": "1", "Personal armour die": "8"}),
        ]:
            with self.subTest(system):
                game = self.new(system)
                game.run("import", "forces", self.write(contents))
                row = next(row for row in self.exported(game) if row["Name"] == "Anton")
                self.assertEqual({heading: row[heading] for heading in expected}, expected)
                game.run("check")

    def test_every_sample_reads_back_the_same(self):
        for system in ("free", "asl", "syw", "piquet", "upfront", "stargrunt"):
            with self.subTest(system):
                rows = self.exported(self.new(system, sample=True))
                self.assertGreater(len(rows), 4)
                game = self.new(system)
                game.run("import", "forces", self.folder / "out.csv")
                self.assertEqual(self.exported(game), rows)

    def test_a_weapon_is_not_counted_as_a_unit(self):
        self.game = self.new("stargrunt")
        said = self.preview("Side,Name,Parent,Counts as\nBlue,Able,,element\nBlue,SAW,Able,weapon\n")["text"]
        self.assertEqual(said, "It would import 1 unit, on 1 side.")

    def test_a_preview_refuses_what_the_rules_would(self):
        self.game = self.new("asl")
        self.assert_refused("Side,Unit,Counters\nAllies,Able,3 Ogres\n", "no counter called “Ogres”", "--preview")

    def test_a_formula_stays_text_and_reads_back(self):
        names = ["=1+1", "+Able", "-Baker", "@Charlie", "'=Dog"]
        rows = [["Side", "Unit"], *(["Blue", "'" + name] for name in names)]
        self.game.run("import", "forces", self.write(table(rows)))
        self.assertEqual(list(self.game.positions()), names)
        self.assertEqual([row["Name"] for row in self.exported(self.game)], ["'" + name for name in names])

    def test_a_sides_export_holds_only_its_own(self):
        self.game.run("import", "forces", self.write(table(ROWS)))
        self.assertEqual([row["Name"] for row in self.exported(self.game, "--as", "Austria")],
                         ["Left Wing", "Müller", "Deutschmeister"])
