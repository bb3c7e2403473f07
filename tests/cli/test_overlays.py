"""Overlay sheets, their marks, and the grid of squares or hexes."""
from cli.harness import Case, pdf_text

SIDES = """
side.add name=Blue
side.add name=Red
"""
PLAN = SIDES + """
overlay.add name=Plan
mark.add overlay=Plan type=boundary size=regiment dashed=true points='1000,1000 9000,2000' text=Seam
"""


def sheets(campaign, *words):
    return {overlay["name"]: overlay for overlay in campaign.show(*words)["overlays"]}


def looks(mark):
    return {name: value for name, value in mark.items() if name not in ("id", "side", "overlay")}


class Overlays(Case):
    def test_an_edit_changes_only_what_it_names(self):
        campaign = self.new("free", PLAN)
        before, = sheets(campaign)["Plan"]["marks"]
        campaign.do(f"mark.edit mark={before['id']} colour=red points='0,0 5,5 9,0'")
        changed = {**before, "colour": "red", "points": [[0, 0], [5, 5], [9, 0]]}
        self.assertEqual(sheets(campaign)["Plan"]["marks"], [changed])
        self.refused(campaign, "one point", "do", "mark.edit", f"mark={before['id']}", "type=point")
        self.refused(campaign, "three points", "do", "mark.add", "type=area", "points=0,0 5,5")

    def test_a_locked_sheet_keeps_its_marks(self):
        campaign = self.new("free", PLAN + "overlay.lock overlay=Plan")
        mark = "mark=" + sheets(campaign)["Plan"]["marks"][0]["id"]
        for words in (("mark.erase", mark), ("mark.edit", mark, "colour=red"), ("overlay.remove", "overlay=Plan"),
                      ("mark.add", "overlay=Plan", "points=0,0 5,5"), ("overlay.recolour", "overlay=Plan")):
            self.refused(campaign, "“Plan” is locked", "do", *words)
        campaign.script(f"mark.add points='0,0 5,5'\noverlay.lock overlay=Plan locked=false\nmark.erase {mark}")
        self.assertEqual({name: len(sheet["marks"]) for name, sheet in sheets(campaign).items()},
                         {"Plan": 0, "Notes": 1})

    def test_one_sheet_is_recoloured_in_one_step(self):
        campaign = self.new("free", PLAN + """mark.add overlay=Plan colour=red points='0,0 5,5'
            overlay.add name=Other
            mark.add overlay=Other colour=red points='0,0 5,5'
            overlay.recolour overlay=Plan colour=green""")

        def colours():
            return {name: [mark["colour"] for mark in sheet["marks"]] for name, sheet in sheets(campaign).items()}

        self.assertEqual(colours(), {"Plan": ["green", "green"], "Other": ["red"]})
        campaign.run("undo")
        self.assertEqual(colours(), {"Plan": ["black", "red"], "Other": ["red"]})

    def test_sheets_and_marks_change_hands_whole(self):
        campaign = self.new("free", PLAN)
        drawn = looks(sheets(campaign)["Plan"]["marks"][0])
        campaign.script("overlay.copy overlay=Plan name=Captured side=Red\noverlay.give overlay=Plan side=Blue")
        for side, name in ("Blue", "Plan"), ("Red", "Captured"):
            seen = sheets(campaign, "--as", side)
            self.assertEqual({each: [looks(mark) for mark in seen[each]["marks"]] for each in seen}, {name: [drawn]})

        campaign.do(f"mark.edit mark={sheets(campaign)['Plan']['marks'][0]['id']} overlay=Captured")
        self.assertEqual(sheets(campaign, "--as", "Blue")["Plan"]["marks"], [])
        self.assertEqual(len(sheets(campaign, "--as", "Red")["Captured"]["marks"]), 2)
        self.refused(campaign, "only for itself", "do", "overlay.copy", "overlay=Plan", "side=Red", "--as", "Blue")
        self.refused(campaign, "Only the referee", "do", "overlay.give", "overlay=Plan", "side=Red", "--as", "Blue")

    def test_a_copy_of_a_long_name_is_cut_between_letters(self):
        campaign = self.new("free", f"overlay.add name=x{'戦' * 199}")
        campaign.do(f"overlay.copy overlay=x{'戦' * 199}")
        self.assertIn(f"x{'戦' * 149}… (copy)", sheets(campaign))

    def test_a_side_cannot_tell_when_other_sheets_are_shuffled(self):
        campaign = self.new("free", SIDES + """overlay.add name=Old side=Blue
            overlay.add name=Low side=Blue
            overlay.add name=Secret side=Red
            overlay.add name=High side=Blue
            overlay.remove overlay=Old""")

        def pile():
            return [sheet["name"] for sheet in sorted(sheets(campaign).values(), key=lambda sheet: sheet["height"])]

        before = campaign.show("--as", "Blue")
        campaign.do("overlay.move overlay=Secret by=-5")
        self.assertEqual((pile(), campaign.show("--as", "Blue")), (["Secret", "Low", "High"], before))
        self.refused(campaign, "where it is", "do", "overlay.move", "overlay=Low", "by=-1", "--as", "Blue")
        campaign.script("overlay.move overlay=Secret by=1\noverlay.move overlay=Low by=1 --as Blue")
        self.assertEqual(pile(), ["Secret", "High", "Low"])
        seen = sheets(campaign, "--as", "Blue")
        self.assertGreater(seen["Low"]["own_height"], seen["High"]["own_height"])


class Grids(Case):
    def test_cells_are_numbered_in_the_usual_ways(self):
        campaign = self.new("free", SIDES + "unit.add name=Able side=Blue")

        # Hexes 1,000 m across stand in columns 866 m apart, and every other one is 500 m lower.
        for settings, at, name in (
            ("shape=hex-columns size=1000 origin=500,500", "3098,12000", "hex 0412"),
            ("numbering=row-column", "3098,12000", "hex 1204"),
            ("numbering=dotted", "2232,11500", "hex 3.12"),
            ("numbering=column-row stagger=odd", "3098,12000", "hex 0413"),
            ("stagger=slant", "3098,12000", "hex 0411"),
            ("stagger=even numbering=letters column=25", "3098,12000", "hex AB12"),
            ("numbering=doubled", "3098,12000", "hex BB12"),
            ("shape=hex-rows numbering=row-letters column=1", "12000,3098", "hex D12"),
            ("shape=square numbering=letters origin=500,15500 upward=true", "2900,12100", "square C4"),
        ):
            with self.subTest(settings):
                campaign.script(f"grid.set {settings}\nunit.move unit=Able to={at}")
                self.assertIn(name, campaign.journal()[-1])

    def test_it_stays_on_its_ground_and_is_printed(self):
        campaign = self.new("free", SIDES + """unit.add name=Able side=Blue at=7000,3000
            grid.set shape=square size=2000 origin=1000,1000 numbering=letters
            map.rotate degrees=90""")
        self.assertEqual([campaign.show()["grid"][name] for name in ("size", "rotation", "stretch")], [2000, 90, 1])
        printed = pdf_text(campaign.print("situation", "--as", "Blue"))
        self.assertIn("square D2", printed)
        self.assertIn("J8", printed)
        campaign.do("grid.remove")
        self.refused(campaign, "no grid", "do", "grid.remove")
        self.refused(campaign, "size", "do", "grid.set", "size=0")
