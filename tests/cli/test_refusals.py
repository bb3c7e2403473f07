"""Bad input gets a message that names the cause, and changes nothing."""

import shlex

import front
from harness import Case

FORCES = front.SIDES + """
unit.add name=Brigade side=Blue formation=true
unit.add name=Regiment side=Blue formation=true parent=Brigade
unit.add name=Able side=Blue at=1000,1000
unit.add name=Reserve side=Blue
unit.add name=Twin side=Blue
unit.add name=Twin side=Red
"""

CAUSES = {
    "unit.fly unit=Able": "unit.fly",
    "turn.next": "turn.next",
    "side.add": "Name",
    "side.add 'name=  '": "empty",
    "side.add name=Blue": "already",
    "side.add name=A name=B": "twice",
    "side.add 'name=A\nB'": "line breaks",
    "side.add name=A\x02B": "control character",
    "side.add name=" + "x" * 201: "200",
    "side.add name=Green colour=tartan": "tartan",
    "side.add name=Green --as Blue": "Only the referee",
    "overlay.add name=Plan --as Green": "Green",
    "overlay.add name=Plan side=Red --as Blue": "only for itself",
    "unit.add name=X side=Green": "Green",
    "unit.add name=X side=Blue strength=-1": "-1",
    "unit.add name=X side=Blue strength=99999999999": "99999999999",
    "unit.add name=X side=Blue parent=Able": "not a formation",
    "unit.add name=X side=Red parent=Brigade": "another side",
    "unit.edit unit=Brigade parent=Regiment": "under itself",
    "unit.move unit=Nobody to=1,1": "Nobody",
    "unit.move unit=Twin to=1,1": "More than one",
    "unit.move unit=@1.1 to=1,1": "@1.1",
    "unit.move unit=Able to=1": "a point",
    "unit.move unit=Able to=nan,1": "nan",
    "unit.move unit=Able to=50000000,1": "50000000",
    "unit.move unit=Brigade to=1,1": "formation",
    "unit.lift unit=Reserve": "not on the map",
    "report.add unit=Able side=Blue": "other than",
    "map.calibrate from=1,1 to=1,1 km=1": "the same",
    "map.calibrate from=0,0 to=1,1 km=0": "above zero",
    "map.calibrate from=0,0 to=1,1 km=1 miles=1": "either",
    "map.calibrate from=0,0 to=1,0 km=50": "bigger than the Earth",
    "map.edit latitude=91": "91",
    "campaign.edit date=1944-02-30": "1944-02-30",
    "campaign.edit time=24:00": "24:00",
    "mark.add points=1,1": "two points",
    "asl.order unit=Reserve": "on the map",
    "asl.order unit=Brigade": "formation",
    "asl.order unit=Able via=5,5": "objective",
    "asl.order unit=Able roll=true --as Blue": "Only the referee",
    "asl.set-piece unit=Able piece=Panther": "Panther",
    "asl.roll-weather --dice 3": "Too few",
    "asl.roll-weather --dice 3,7": "no face 7",
    "asl.roll-weather --dice three": "three",
    "asl.march": "weather",
    "asl.patrol": "no contact",
}


class Refusals(Case):
    def test_commands(self):
        game = self.new("asl", FORCES)
        for line, cause in CAUSES.items():
            with self.subTest(line):
                self.refused(game, cause, "do", *shlex.split(line))

    def test_other_verbs(self):
        game = self.new("free")
        self.refused(game, "nothing to undo", "undo")
        self.refused(game, "nothing to redo", "redo")
        self.refused(game, "no ruling", "overrule", "1")
        self.refused(game, "Green", "show", "--as", "Green")
        self.refused(game, "absent.script", "script", self.folder / "absent.script")
        self.refused(game, "absent.png", "import", "map", self.folder / "absent.png")
        self.refused(game, "poster", "print", "poster", self.folder / "out.pdf")
        self.refused(game, "absent", "print", "situation", self.folder / "absent" / "out.pdf")
        self.assertEqual(list(self.folder.iterdir()), [game.path])

    def test_the_day_must_be_taken_in_order(self):
        game = self.new("asl", FORCES + front.CLEAR_WEATHER)
        self.refused(game, "intelligence", "do", "asl.march")
        game.script(front.FIRST_MORNING)
        self.refused(game, "Able has no orders", "do", "asl.march")

        game = self.new("asl", front.contact("hasty-attack", "hasty-defence"))
        self.refused(game, "Settle the contact", "do", "asl.march")
        self.refused(game, "Patrols", "do", "asl.support")
        game.script("asl.patrol\nasl.contest\nasl.support")
        self.refused(game, "victory condition for Able", "do", "asl.set-scenario", "attacker.clauses=[]")
        self.refused(game, "boards", "do", "asl.set-scenario", "grounds.boards=[]")

    def test_nothing_is_written_over_a_campaign(self):
        game = self.new("free", "side.add name=Blue")
        (self.folder / "soft.pdf").symlink_to(game.path)
        (self.folder / "hard.pdf").hardlink_to(game.path)
        self.refused(game, "already exists", "new", "--system", "asl", "--sample")
        for name in (game.path.name, "soft.pdf", "hard.pdf"):
            self.refused(game, "is a campaign", "print", "situation", self.folder / name)
