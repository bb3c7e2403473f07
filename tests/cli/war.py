"""Small, purpose-made forces for the Seven Years War campaign. Terrain modifiers, with r for a river:

    31  0     32 +1 r   33 +1     34 +1     35  0       Prussia
    26 +1     27  0 r   28 +1     29 -1     30 +1
    21  0     22 +1 r   23 +1     24  0     25 +1
    16  0 r   17 +1 r   18 +1 r   19 -1 r   20 +1 r     The border
    11  0     12 +1     13 +1     14  0 r   15 +1
     6 +1      7 +1      8 -1 r    9 +1 r   10  0
     1 +1      2 -1 r    3 +1      4 +1      5  0       The Alliance
"""

import atexit
import functools
import json
import pathlib
import shlex
import shutil
import tempfile
import types

from harness import Campaign, Case, cards

SIDES = ("Prussia", "Alliance")
CHIEFS = {"Prussia": "King", "Alliance": "Marshal"}
PRUSSIAN_ARMIES = ("Fritz", "Henry", "Moritz", "Zieten")


def quoted(value):
    return shlex.quote(json.dumps(value))


def dice(*faces):
    return " --dice " + ",".join(map(str, faces)) if faces else ""


def centre(square):
    row, column = divmod(square - 1, 5)
    return f"{13000 + 20000 * column},{100500 - 15000 * row}"


def move(name, square):
    return f"unit.move unit={name} to={centre(square)}\n"


def add_brigade(side, name, troops="line", rating=0):
    """`troops` is its regiments' types, and then any other fields. Brigade B's colonels are Ba, Bb and so on."""
    types_ = [word for word in troops.split() if "=" not in word]
    regiments = [{"name": f"Regiment {letter}", "type": kind, "colonel": name + letter, "rating": rating}
                 for letter, kind in zip("abcdefghijkl", types_)]
    fields = " ".join(word for word in troops.split() if "=" in word)
    return f"syw.brigade.add side={side} name={name} regiments={quoted(regiments)} {fields}\n"


def plan(name, square, brigades, **fields):
    return {"name": name, "square": square, "brigades": brigades.split(), **fields}


def deploy(side, *plans):
    return f"syw.deploy side={side} armies={quoted(plans)}\n"


def reorganise(side, *plans):
    return f"syw.reorganise side={side} armies={quoted(plans)}\n"


def share(unit, brigades, **fields):
    return {"unit": unit, "brigades": brigades.split(), **fields}


def order(name, efforts="", posture=None, meet="stand", ask=False):
    posture = posture or ("aggressive" if efforts.count("march") == 3 else "ready")
    return (f"syw.order unit={name} efforts={quoted(efforts.split(', ') if efforts else [])} posture={posture} "
            f"on_meeting={meet} confirm_works={json.dumps(ask)}\n")


def result(winner=None, battle=1, fields="", **losses):
    """Each loss is the Unit Integrity that a brigade lost, or else all of that brigade's fields."""
    rows = [{"brigade": name, **(loss if isinstance(loss, dict) else {"integrity_lost": loss})}
            for name, loss in losses.items()]
    return (f"syw.result battle=battle-{battle} losses={quoted(rows)} {fields}"
            + (f" winner={winner}\n" if winner else "\n"))


def army(name, square, efforts="", of=("line",), rating=0, guns=0, pontoons=False, **orders):
    """Army A's brigades are A1, A2 and so on. With `efforts` None it has no orders."""
    return types.SimpleNamespace(name=name, side=SIDES[name not in PRUSSIAN_ARMIES], square=square, efforts=efforts,
                                 brigades={f"{name}{n}": troops for n, troops in enumerate(of, 1)}, rating=rating,
                                 guns=guns, pontoons=pontoons, orders=orders)


ROSTERS = ("syw.sides north=Prussia south=Alliance\n"
           + "".join(f"syw.chief side={side} name={chief}\n" + add_brigade(side, f"{side}Guard")
                     for side, chief in CHIEFS.items()))
DEPLOYED = (deploy("Prussia", plan("North", 31, "PrussiaGuard", chief=True))
            + deploy("Alliance", plan("South", 1, "AllianceGuard", chief=True)))
SECRET_OBJECTIVES = "syw.objectives side=Prussia squares=15,5\nsyw.objectives side=Alliance squares=25,35\n"

# The umpire's objectives lie in the capitals and the western column, and the players' in the eastern.
BEGIN = "syw.begin --dice 1,1,2,1,3,1,4,1,5,1,6,3,2,3,4,5\n"


class War(Campaign):
    """Each reading of a campaign is kept until it changes, since every one is a run of the program."""

    def __init__(self, path):
        super().__init__(path)
        self.readings = {}

    def run(self, verb, *words, **options):
        if verb not in ("show", "journal", "pending"):
            self.readings.clear()
            return super().run(verb, *words, **options)
        if (verb, words) not in self.readings:
            self.readings[verb, words] = super().run(verb, *words, **options)
        return self.readings[verb, words]

    def copy(self, name):
        return War(super().copy(name).path)

    def play(self, *lines):
        self.script("\n".join(lines))
        return self

    def view(self, side=None):
        return self.show(*(("--as", side) if side else ()))

    def told(self, side):
        return "\n".join(self.journal("--as", side))

    def named(self, kind):
        return {item["name"]: item for item in self.view()[kind]}

    def each(self, kind, field):
        return {name: item[field] for name, item in self.named(kind).items()}

    def squares(self, *names):
        return [self.named("armies")[name]["square"] for name in names]

    def will(self, side=None):
        return [power["will"] for power in self.view(side)["powers"]]

    def marked(self, mark, side=None):
        return [square["square"] for square in self.view(side)["squares"] if square[mark]]

    def reports(self, side):
        view = self.view(side)
        texts = {report["id"]: report["text"] for report in view["reports"]}
        return {sighting["square"]: texts[sighting["report"]] for sighting in view["sightings"]}

    def cards(self, ruling):
        return [card for entry in self.json("journal") for card in cards(entry, ruling)]

    def results(self, ruling, field):
        return [card["result"][field] for card in self.cards(ruling)]

    def battles(self):
        """Each as its attacking side, or None for an encounter, and then the Prussian and the Allied army."""
        return [(battle["attacker"], *(self.force(side, index)["army"] for side in SIDES))
                for index, battle in enumerate(self.view()["battles"])]

    def force(self, side, battle=-1):
        return next(force for force in self.view()["battles"][battle]["forces"] if force["side"] == side)

    def fielded(self, side, field="name"):
        return [brigade[field] for brigade in self.force(side)["brigades"]]

    def awaited(self):
        return [decision["command"] for decision in self.json("pending")]


@functools.cache
def prepared(script):
    folder = tempfile.mkdtemp(prefix="acetate-")
    atexit.register(shutil.rmtree, folder)
    game = War(pathlib.Path(folder) / "prepared.acetate")
    game.run("new", "--system", "syw", "--seed", "1", "--name", "Test")
    return game.play(script).path


def muster(armies):
    """A side's first army is its commander-in-chief's. A side with none keeps its guard, in a far corner."""
    script = ""
    for side in SIDES:
        own = [each for each in armies if each.side == side]
        if not own:
            continue
        script += f"syw.chief side={side} name={CHIEFS[side]} rating={own[0].rating}\n"
        if any("contingent" in troops for each in own for troops in each.brigades.values()):
            script += f"syw.chief side={side} contingent=true name=Tsarevich rating=-1 guns=2\n"
        script += "".join(add_brigade(side, name, troops, each.rating)
                          for each in own for name, troops in each.brigades.items())
        script += deploy(side, *(plan(each.name, each.square, " ".join(each.brigades), guns=each.guns,
                                      pontoons=each.pontoons, chief=each is own[0]) for each in own))
        script += f"syw.brigade.remove brigade={side}Guard\n"
    return script


class WarCase(Case):
    def start(self, script, *then):
        """A copy of the campaign that `script` makes, with some more commands given."""
        self.made += 1
        game = War(shutil.copyfile(prepared(script), self.folder / f"war-{self.made}.acetate"))
        return game.play(*then) if then else game

    def war(self, *armies, first="", then=""):
        """Turn 1, with these armies in place and under orders. `first` comes before the orders."""
        orders = (order(each.name, each.efforts, **each.orders) for each in armies if each.efforts is not None)
        return self.start(ROSTERS + DEPLOYED + SECRET_OBJECTIVES + BEGIN, muster(armies), first, *orders, then)

    def passed(self, *armies, first="", then=""):
        """The same once every effort has passed its test."""
        efforts = sum(len(each.efforts.split(",")) for each in armies if each.efforts)
        return self.war(*armies, first=first, then=f"syw.test-efforts{dice(*[12] * efforts)}\n{then}")

    def turn(self, *armies, rolls=(), first="", then=""):
        """The same once it has been played as far as it will go. `rolls` are all of its dice after the efforts'."""
        return self.passed(*armies, first=first, then=f"syw.resolve{dice(*rolls)}\n{then}")

    def refuses(self, game, cause, line):
        with self.subTest(line=line):
            return self.refused(game, cause, "do", *shlex.split(line))
