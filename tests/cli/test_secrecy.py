"""What Blue is shown must hold none of Red's secrets, nor the referee's."""

import front
from front import element
from harness import REFUSED, Case, tool

MARKED = front.SIDES + element("Able", "Blue", "1000,5000", "posture=hasty-attack objective=6000,5000") + """
unit.edit unit=Able notes=XyzzyNoteOnAble
asl.army side=Red commander=XyzzyGeneral
unit.add name=XyzzyFormation side=Red formation=true
unit.add name=XyzzyFoe side=Red parent=XyzzyFormation at=6000,5000 notes=XyzzyNote
asl.element unit=XyzzyFoe commander=XyzzyMajor
asl.set-piece unit=XyzzyFoe piece=9-1 label=Xyzzy
unit.add name=XyzzyUnseen side=Red at=17531,13579
overlay.add name=XyzzyPlan side=Red
mark.add overlay=XyzzyPlan type=text points=4000,5000 text=XyzzyMark
mark.add type=text points=4000,5500 text=XyzzyRefereesMark
report.add unit=Able side=Red text=XyzzyRumour
"""

BATTLE = "asl.march\nasl.patrol\nasl.contest\nasl.support\nasl.set-scenario\nasl.hand-out\n"


def outputs(game, *audience):
    """All that an audience can ask for, by name."""
    told = {f"{verb} {form}": game.run(verb, *audience, *form).stdout.encode()
            for verb in ("show", "journal", "pending", "sheets") for form in ([], ["--json"])}
    for sheet in game.json("sheets", *audience):
        pdf = game.print(sheet["name"], *audience)
        told[sheet["kind"] + " bytes"] = pdf.read_bytes()
        told[sheet["kind"] + " text"] = (tool("pdftotext", pdf, "-") + tool("pdfinfo", pdf)).encode()
    return told


def marked(told):
    return {name for name, output in told.items() if b"xyzzy" in output.lower() or b"17531" in output}


class Secrecy(Case):
    def test_marker_words_reach_only_those_who_may_know(self):
        game = self.new("asl", MARKED + front.FIRST_MORNING)
        self.assertIn("Xyzzy", game.run("pending").stdout)
        self.assertNotIn("Xyzzy", game.run("pending", "--as", "Blue").stdout)

        game.script("asl.issue-orders\nasl.march\nasl.patrol\nasl.contest")
        game.overrule("asl.surprise degree=none --reason XyzzyReason")
        game.script("asl.support\nasl.set-scenario\nasl.hand-out")
        self.assertLessEqual({"show []", "journal []", "scenario text", "situation text"}, marked(outputs(game)))
        blue = outputs(game, "--as", "Blue")
        self.assertIn(b"Able", blue["scenario text"])
        self.assertEqual(marked(blue), set())

    def test_changing_only_secrets_changes_no_byte(self):
        def play(first, last):
            return self.new("asl", front.SIDES + "unit.add name=Anton side=Red at=6000,5000\n" + first
                            + element("Able", "Blue", "1000,5000", "posture=hasty-attack objective=6000,5000")
                            + front.FIRST_MORNING + "asl.issue-orders\n" + BATTLE + last
                            + "overlay.add name=Plan side=Blue")

        # The whole force is reported, so the unseen unit is as strong in both games.
        plain = play("unit.add name=Bruno side=Red at=19000,1000\n", "")
        busy = play("""
            unit.add name=Staff side=Red formation=true
            overlay.add name=Ruse side=Red
            mark.add points='1,1 5000,5000'
            unit.add name=Caesar side=Red at=15000,15000
            asl.order unit=Caesar posture=flight objective=19000,12000
            asl.army side=Red aggressiveness=18 san_modifier=-1 works_percent=300
            """, """
            unit.rename unit=Anton name=Dora
            unit.move unit=Dora to=9000,9000
            unit.edit unit=Able notes=Doomed
            """)

        first, second = outputs(plain, "--as", "Blue"), outputs(busy, "--as", "Blue")
        self.assertIn("scenario bytes", first)
        self.assertEqual([name for name in first | second if first.get(name) != second.get(name)], [])
        self.assertNotEqual(plain.show("--as", "Red"), busy.show("--as", "Red"))

    def test_an_error_does_not_tell_a_hidden_thing_from_nothing(self):
        game = self.new("asl", MARKED)
        shown = game.show()
        for words, hidden in [("unit.rename name=X unit=", "XyzzyUnseen"),
                              ("asl.order unit=", shown["units"][-1]["id"]),
                              ("overlay.remove overlay=", "XyzzyPlan"), ("mark.add points=1,1;2,2 overlay=", "Notes"),
                              ("report.remove report=", shown["reports"][0]["id"])]:
            with self.subTest(words):
                real, absent = (game.run("do", *(words + name).split(), "--as", "Blue", statuses=(REFUSED,))
                                .stderr.replace(name, "NAME") for name in (hidden, "@9.9"))
                self.assertEqual(real, absent)

    def test_a_name_shared_with_a_hidden_enemy_is_not_ambiguous(self):
        game = self.new("asl", MARKED + "unit.rename unit=XyzzyUnseen name=Able")
        self.assertEqual(game.do("asl.order unit=Able via=17531,13579 objective=1,1 --as Blue"), {"text": "Done"})

    def test_a_new_sighting_does_not_say_whether_it_is_the_same_enemy(self):
        def sightings(second):
            game = self.new("free", f"""
                side.add name=Blue
                side.add name=Red
                unit.add name=Anton side=Red at=1000,1000
                unit.add name=Berta side=Red at=5000,5000
                report.add unit=Anton side=Blue
                unit.move unit={second} to=9000,9000
                report.add unit={second} side=Blue
                report.add unit={second} side=Blue""")
            return game.show("--as", "Blue")["reports"]

        self.assertEqual([report["at"] for report in sightings("Anton")], [[1000, 1000], [9000, 9000]])
        self.assertEqual(sightings("Anton"), sightings("Berta"))

    def test_a_sighting_keeps_its_place_and_date(self):
        game = self.new("free", "side.add name=Blue\nside.add name=Red\nunit.add name=Anton side=Red at=100,200\n"
                        "report.add unit=Anton side=Blue text=dust")
        seen = game.show("--as", "Blue")
        self.assertEqual(seen["units"], [])
        self.assertEqual([(report["at"], report["turn"], report["subject"]) for report in seen["reports"]],
                         [([100, 200], 1, None)])
        for line in ("turn.next", "unit.move unit=Anton to=900,900", "unit.remove unit=Anton"):
            game.do(line)
            self.assertEqual(game.show("--as", "Blue")["reports"], seen["reports"])

    def test_a_side_is_told_a_false_strength_and_not_how_false(self):
        game = self.new("asl", front.contact("hasty-attack", "retreat").replace("1,1,1", "6,6,6,100") + """
            asl.patrol --dice 100,100
            asl.contest
            asl.support
            asl.set-scenario""")
        blue = outputs(game, "--as", "Blue")
        self.assertIn(b"about 840 BPV", b" ".join(blue["scenario text"].split()))
        for name, output in blue.items():
            if not name.endswith("bytes"):
                self.assertNotRegex(output, rb"\b280\b|[Ww]rong", name)
