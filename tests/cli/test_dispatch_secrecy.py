"""A player's files are made from what that player may know, and from nothing else."""

import itertools
import re
import shlex

from harness import Campaign, Case, environment, pdf_text, run, tool

SYSTEMS = re.search(r"^Systems: (.*)$", run("--help").stdout, re.MULTILINE)[1].split()
ENDINGS = {"acetate", "html", "pdf", "txt"}

# The seed, the turns played, and which side's player reads.
GAMES = [(1, 0, 0), (2, 1, 1), (3, 3, 0)]

# Piquet's games differ in their supply system. Each has its options, and a secret of the enemy's under them.
PIQUET = {
    1: ("supply=lines", "line=cut"),
    2: ("supply=points scouting=true reveal=true politics=true stealing=true message_cards=true", "points=7"),
    3: ("supply=forage", "stores=7"),
}

SECRETS = """
unit.rename unit={unit} name=XyzzyUnit
unit.edit unit={unit} notes=XyzzyNote
unit.edit unit={own_unit} notes=XyzzyNoteOnOurs
overlay.add name=XyzzyNewSheet
mark.add overlay=XyzzyNewSheet type=text points=4000,5000 text=XyzzyRefereesMark
overlay.add name=XyzzyPlan side={enemy}
mark.add overlay=XyzzyPlan type=text points=4000,5500 text=XyzzyEnemysMark
mark.add overlay=XyzzyPlan type=arrow points='1000,1000 6000,6000'
message.send text=XyzzyQuestion --as {foe}
message.forge to={reader} from={foe} text=XyzzyUndelivered
"""
UNITS = """
unit.add name=XyzzyUnseen side={enemy} at=30,30
unit.move unit={unit} to=20,20
report.add unit={own_unit} side={enemy} text=XyzzyRumour
"""
STAFF = "staff.orders side={enemy}\n"
OWN_SECRETS = {
    "asl": UNITS + "asl.order unit={unit} posture=flight objective=13000,500\n",
    "piquet": """
piquet.group.add name=XyzzyUnseen side={enemy} at=88000,19500
unit.move unit={unit} to=25000,45000
report.add unit={own_unit} side={enemy} text=XyzzyRumour
piquet.regiment.add group={unit} name=XyzzyFoot class=guard
piquet.regiment.lose regiment=XyzzyFoot stands=1
piquet.order unit={unit} objective=85000,58000 slowly=true
piquet.deck side={enemy} stratagem=2 infantry_move=5
piquet.spies side={enemy} bonus=3
piquet.supply unit={unit} {stores}
""",
    "stargrunt": """
stargrunt.add name=XyzzyReserve side={enemy} pattern=tank
stargrunt.weapon unit={unit} element=1 name=XyzzyRifles impact_die=12
stargrunt.troops unit={unit} motivation=high sensor_die=12 technician=true
report.add unit={own_unit} side={enemy} text=XyzzyRumour
""",
    "syw": STAFF + """
syw.brigade.add side={enemy} name=XyzzyBrigade regiments='[{{"name": "XyzzyFoot"}}]'
syw.chief side={enemy} name=XyzzyChief
syw.power side={enemy} will=61
""",
    "upfront": UNITS + """
upfront.quality side={enemy} quality=conscript
upfront.give-fpp side={enemy} fpp=77
""",
}


def dispatch(game, folder, *words):
    game.run("dispatch", folder, *words)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def readable(path):
    """A file's bytes, with the text and metadata that a PDF packs."""
    unpacked = tool("pdftotext", path, "-") + tool("pdfinfo", path) if path.suffix == ".pdf" else ""
    return path.read_bytes() + unpacked.encode()


def open_orders(game):
    """Takes the referee's steps until the players are asked for something."""
    for _ in range(10):
        if game.json("pending", "--as", game.show()["sides"][0]["name"]):
            return
        if game.json("pending")[0]["command"] == "piquet.result":
            game.do("piquet.roll-off")
        else:
            game.run("advance")
    raise AssertionError("the players are never asked")


def cast(game, reader):
    """The ids that the scripts need, for one side's player."""
    state = game.show()
    sides = [state["sides"][reader], state["sides"][1 - reader]]
    players, units = ([next(each["id"] for each in state[kind] if each["side"] == side["name"]
                            and (kind == "players" or each["at"])) for side in sides] for kind in ("players", "units"))
    return {"side": sides[0]["id"], "enemy": sides[1]["id"], "reader": players[0], "foe": players[1],
            "own_unit": units[0], "unit": units[1]}


class Secrecy(Case):
    def play(self, system, seed, turns):
        game = self.new(system, sample=True, seed=seed)
        if system == "piquet":
            game.do("piquet.options " + PIQUET[seed][0])
        if turns:
            game.run("autoplay", "--turns", str(turns))
        if system not in ("piquet", "stargrunt"):  # One takes orders at any time, and the other never.
            open_orders(game)
        return game

    def with_secrets(self, system, game, names):
        other = game.copy(game.path.stem + "-other")
        other.script((SECRETS + OWN_SECRETS.get(system, STAFF + UNITS)).format(**names))
        if system == "upfront":
            [hand] = other.show("--as", names["enemy"])["hands"]
            other.script("".join(f"upfront.enter side={names['enemy']} instead={card['number']} type=breeze\n"
                                 for card in hand["cards"]))
        other.sql("UPDATE meta SET secret = ?", "Xyzzy" + game.sql("SELECT secret FROM meta")[0][0][5:])
        return other

    def files(self, game, side, name):
        return dispatch(game, self.folder / f"{game.path.stem}-{name}", "--side", side)

    def differing(self, one, other):
        self.assertEqual(one.keys(), other.keys())
        return {name.rpartition(".")[2] for name in one if one[name] != other[name]}

    def check_only_known_changes_show(self, game, names, plain):
        other = game.copy(game.path.stem + "-renamed")
        other.do(f"unit.rename unit={names['own_unit']} name=Plugh")
        self.assertEqual(self.differing(plain, self.files(game, names["side"], "again")), set())
        self.assertEqual(self.differing(plain, self.files(other, names["side"], "first")), ENDINGS)

    def check_f1_f5_marker_words(self, game, names):
        self.files(game, names["enemy"], "enemy")
        ours, theirs = ({path.suffix: readable(path) for path in (self.folder / f"{game.path.stem}-{name}").iterdir()}
                        for name in ("first", "enemy"))
        referees = [word.encode() for word in game.sql("SELECT secret, post_key FROM meta")[0]]
        for suffix in ours:
            self.assertFalse(b"Xyzzy" in ours[suffix] or b"XYZZY" in ours[suffix], suffix)
            self.assertTrue(b"XyzzyUnit" in theirs[suffix], suffix)
            for word in [*referees, b"XyzzyNewSheet", b"XyzzyRefereesMark", b"XyzzyNote", b"XyzzyUndelivered"]:
                self.assertFalse(word in ours[suffix] or word in theirs[suffix], (suffix, word))
        self.assertTrue(b"XyzzyEnemysMark" in theirs[".acetate"])

    def test_changing_only_secrets_changes_no_byte(self):
        """Dispatches are slow to make, so the other checks use these."""
        self.assertGreaterEqual(len(SYSTEMS), 3)
        for system, (seed, turns, reader) in itertools.product(SYSTEMS, GAMES):
            with self.subTest(system=system, turns=turns):
                game = self.play(system, seed, turns)
                names = {**cast(game, reader), "stores": PIQUET[seed][1]}
                other = self.with_secrets(system, game, names)
                plain = self.files(game, names["side"], "first")
                self.assertEqual({name.rpartition(".")[2] for name in plain}, ENDINGS)
                self.assertEqual(self.differing(plain, self.files(other, names["side"], "first")), set())
                if turns == 0:
                    self.check_only_known_changes_show(game, names, plain)
                if turns == 1:
                    self.check_f1_f5_marker_words(other, names)


class Names(Case):
    def test_f19_names_are_printed_as_typed_and_files_are_distinct(self):
        unit = "Prince d´Orange <1/34> & 100%s"
        home = self.folder / "Jürgen 戦役"
        home.mkdir()
        game = Campaign(home / "war.acetate", environment(HOME=str(home)))
        game.run("new", "--system", "free", "--sample")
        game.script(f"""
            side.add name=Austria/Russia
            unit.add name={shlex.quote(unit)} side=Austria/Russia at=3000,3000
            player.add name=../Jürgen side=Austria/Russia
            player.add name=../JÜRGEN side=Austria/Russia
            player.add name='..\\Jürgen' side=Austria/Russia
            """)
        files = dispatch(game, home / "out", "--side", "Austria/Russia")

        self.assertEqual({path.name for path in home.iterdir() if not path.name.startswith(".")},
                         {"war.acetate", "out"})
        self.assertEqual(len({name.casefold() for name in files if name.endswith(".txt")}), 3)
        for name, contents in files.items():
            self.assertNotRegex(name, r'^\.|[<>:"/\\|?*]')
            if name.endswith(".acetate"):
                self.assertIn(unit, Campaign(home / "out" / name).positions())
            elif not name.endswith(".html"):
                text = pdf_text(home / "out" / name) if name.endswith(".pdf") else contents.decode()
                self.assertIn(unit, text)
                self.assertIn("commanding Austria/Russia.", text)
