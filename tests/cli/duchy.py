"""A small Piquet campaign, as pieces of script. Distances are in metres, and the river runs down x = 10000.

                 Nordorf ----- ford ----- Eck                y = 2000
                    |           :          |
    Westheim --- Kreuz ------ bridge --- Mark --- Ostburg    y = 8000
                    |           :
                  Sudau         :                            y = 14000
    x = 1000      7000        10000      13000     19000
"""

WESTHEIM, KREUZ, BRIDGE, MARK, OSTBURG = "1000,8000", "7000,8000", "10000,8000", "13000,8000", "19000,8000"
NORDORF, FORD, ECK, SUDAU = "7000,2000", "10000,2000", "13000,2000", "7000,14000"

TOWNS = {"Westheim": WESTHEIM, "Kreuz": KREUZ, "Mark": MARK, "Ostburg": OSTBURG, "Nordorf": NORDORF, "Eck": ECK,
         "Sudau": SUDAU}

LAND = f"""
side.add name=Blue
side.add name=Red
piquet.road points='{WESTHEIM} {OSTBURG}'
piquet.road points='{NORDORF} {SUDAU}'
piquet.road points='{NORDORF} {ECK} {MARK}'
piquet.river points='10000,0 10000,15000' name=Aller bridged=true
piquet.place at={FORD} type=crossing
""" + "".join(f"piquet.place at={at} name={name} type=town\n" for name, at in TOWNS.items())


def over(defaults, fields):
    return " ".join({word.split("=")[0]: word for word in f"{defaults} {fields}".split()}.values())


def group(name, side, at, units="infantry=2"):
    """Each unit has four stands."""
    return f"piquet.group.add name={name} side={side} at={at} {over('infantry=0 cavalry=0 artillery=0', units)}\n"


def duchy(options="", groups=None):
    """No weather, intelligence or supply unless `options` asks. Infantry and guns move 6 km, and cavalry 9.

    The first dawn, with its dice, breaks on piquet.begin or else on the first card."""
    return ("piquet.options " + over("weather=none intelligence=none supply=none", options) + LAND
            + (group("Anhalt", "Blue", WESTHEIM) + group("Daun", "Red", OSTBURG) if groups is None else groups))


def card(side, name, times=1):
    """The side turns that card, and its groups act on it as they are ordered."""
    return f"piquet.turn-card side={side} card={name}\n" * times


# Anhalt attacks Daun at Ostburg.
CONTACT = f"piquet.order unit=Anhalt objective={OSTBURG}\n" + card("Blue", "infantry-move", 3)
