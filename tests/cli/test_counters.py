"""Several counters at once, and how counters look."""

import base64
import json

from harness import Case, tool, write_png

BRIGADE = """
side.add name=Blue
side.add name=Red
unit.add name=Brigade side=Blue formation=true
unit.add name=Wing side=Blue formation=true parent=Brigade
unit.add name=Able side=Blue parent=Brigade at=1000,1000
unit.add name=Baker side=Blue parent=Wing at=2000,1500
unit.add name=Reserve side=Blue parent=Wing
unit.add name=Anton side=Red at=9000,9000
"""


def on_map(game):
    return {name: at for name, at in game.positions().items() if at}


class Groups(Case):
    def test_a_group_keeps_its_spacing_and_is_undone_in_one_step(self):
        game = self.new("free", BRIGADE)
        before = on_map(game)
        game.do("units.move units=Brigade,Able,Anton by=500,-200")
        self.assertEqual(on_map(game), {"Able": [1500, 800], "Baker": [2500, 1300], "Anton": [9500, 8800]})
        self.assertNotIn("Anton", " ".join(game.journal("--as", "Blue")))
        game.run("undo")
        self.assertEqual(on_map(game), before)

    def test_a_formation_is_put_down_in_a_block(self):
        # The blank sheet is 20 km across, so they stand 400 m apart.
        game = self.new("free", BRIGADE + "".join(f"unit.add name=R{n} side=Blue parent=Wing\n" for n in range(3))
                        + "unit.add name=Lost side=Blue parent=Wing strength=0 full_strength=50")
        before = on_map(game)
        for at, (x, y) in (("5000,5000", (4800, 4800)), ("0,0", (200, 200))):
            game.do(f"units.place units=Brigade at={at}")
            self.assertEqual(on_map(game), {**before, "Reserve": [x, y], "R0": [x + 400, y], "R1": [x, y + 400],
                                            "R2": [x + 400, y + 400]})
            self.refused(game, "No element there is waiting", "do", "units.place", "units=Brigade", "at=1,1")
            game.run("undo")
            self.assertEqual(on_map(game), before)

    def test_lifting_and_removing(self):
        game = self.new("free", BRIGADE)
        game.do("units.lift units=Wing,Anton")
        self.assertEqual(list(on_map(game)), ["Able"])
        self.refused(game, "None of those units is on the map", "do", "units.move", "units=Wing", "by=1,1")
        game.do("units.remove units=Able,Anton,Able")
        self.assertFalse({"Able", "Anton"} & set(game.positions()))

    def test_a_side_cannot_move_a_group_and_nor_can_it_go_out_of_all_bounds(self):
        game = self.new("free", BRIGADE)
        self.refused(game, "referee", "do", "units.move", "units=Able", "by=1,1", "--as", "Blue")
        self.refused(game, "", "do", "units.move", "units=Able", "by=2147483647,0")


class Pictures(Case):
    def pixel(self, jpeg, x, y):
        path = self.folder / "counter.jpg"
        path.write_bytes(base64.b64decode(jpeg))
        return [int(each) for each in tool("vips", "getpoint", path, str(x), str(y)).split()]

    def test_a_picture_is_fitted_whole_and_goes_with_its_unit(self):
        game = self.new("free", BRIGADE)
        rows = [b"\xff\0\0" * 600] * 300 + [b"\0\0\xff" * 600] * 300
        game.run("picture", "Able", write_png(self.folder / "flag.png", 600, 600, rows))

        def pictures():
            return [json.loads(body)["jpeg"] for _, kind, body in game.state() if kind == "counter-picture"]

        # A square on a counter of 192 by 128 leaves 32 pixels each side, in the colour of its corner.
        (jpeg,) = pictures()
        self.assert_near(self.pixel(jpeg, 96, 20), [255, 0, 0], 12)
        self.assert_near(self.pixel(jpeg, 96, 110), [0, 0, 255], 12)
        self.assert_near(self.pixel(jpeg, 10, 110), [255, 0, 0], 12)
        game.do("unit.remove unit=Able")
        self.assertEqual(pictures(), [])

    def test_only_its_own_side_sees_a_picture_and_every_side_the_style(self):
        game = self.new("free", BRIGADE + "report.add unit=Able side=Red")

        def sheets():
            return [game.print("situation", "--as", side).read_bytes() for side in ("Blue", "Red")]

        plain = sheets()
        game.run("picture", "Able", write_png(self.folder / "flag.png", 30, 20))
        self.assertEqual([a == b for a, b in zip(plain, sheets())], [False, True])
        game.do("counters.style style=period")
        self.assertFalse(sheets()[1] == plain[1])

    def test_what_is_no_picture_is_refused_and_a_damaged_one_still_prints(self):
        game = self.new("free", BRIGADE)
        (self.folder / "notes.png").write_text("Not a picture")
        self.refused(game, "“notes.png” cannot be used as a picture", "picture", "Able", self.folder / "notes.png")
        self.refused(game, "small JPEG", "do", "unit.picture", "unit=Able", "jpeg=<script>")
        game.do("unit.picture unit=Able jpeg=/9j/AAAA")
        self.assertIn("Able", tool("pdftotext", game.print("situation"), "-"))
