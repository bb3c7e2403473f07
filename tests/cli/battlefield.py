"""A battle between Able and Anton that is ready for its result, and what the tests of its aftermath share."""

import json
import shlex

from cli import front
from cli.harness import Case, faces

# Able has 330 BPV and 63 CVP. Anton has 280 BPV and 68 CVP: 56 in squads and 12 in seven leaders.
ABLE = {"6-6-6": 30, "9-1": 1, "8-0": 1, "MMG": 3}
ANTON = {"4-6-7": 28, "9-2": 1, "9-1": 1, "8-1": 2, "8-0": 2, "7-0": 1, "LMG": 7, "HMG": 2}

# ELR 7 changes nothing, and a hardening roll of 2 gives 8% and a point for each tenth of the enemy.
QUIET = [3, 4, 1, 1]


def element(name, side, at, posture, force, particulars=""):
    return (f"unit.add name={name} side={side} at={at}\nasl.element unit={name} force= {particulars}\n"
            + "".join(f"asl.set-piece unit={name} piece='{piece}' count={count}\n" for piece, count in force.items())
            + f"asl.order unit={name} posture={posture}\n")


def dice(*faces_rolled):
    return "--dice " + ",".join(str(face) for handful in faces_rolled for face in handful)


def to_the_table(postures=("hasty", "hasty"), purchases=""):
    """Nobody is surprised, and the rolls for attachments come to exactly nothing."""
    rolls = [faces({"hasty": 17, "prepared": 7, "retreat": 37}[posture], 5, 10) for posture in postures]
    return (f"asl.patrol\nasl.contest\nasl.support {dice(*rolls)}\n{purchases}\n"
            "asl.settle-purchases\nasl.set-scenario\nasl.hand-out\n")


def losses(**columns):
    """losses(lost={"4-6-7": 3}, halved={"4-6-7": 1})"""
    return [{"counter": counter, column: count} for column, lines in columns.items()
            for counter, count in lines.items()]


def result(attacker=None, defender=None, feature="defender", rolls=(QUIET, QUIET), more=""):
    return (f"asl.result feature={feature} attacker={shlex.quote(json.dumps(attacker or {}))} "
            f"defender={shlex.quote(json.dumps(defender or {}))} {more} {dice(*rolls) if rolls else ''}\n")


def stored(game, kind):
    return [json.loads(body) for body, in game.sql("SELECT body FROM entity WHERE kind = ? ORDER BY id", kind)]


def troops(game, name):
    unit = next(unit["id"] for unit in game.show()["units"] if unit["name"] == name)
    return next(each["troops"] for each in stored(game, "asl.element") if each["unit"] == unit)


def force(game, name):
    """Counts by name. Any counter that is not the element's own has its origin after it."""
    counts = {}
    for piece in troops(game, name)["force"]:
        origin = piece.get("origin", "own")
        key = piece["name"] if origin == "own" else f"{piece['name']} {origin}"
        counts[key] = counts.get(key, 0) + piece["count"]
    return counts


class BattleCase(Case):
    def battle(self, *more, able=ABLE, anton=ANTON, purchases="", before=""):
        return self.new("asl", front.first_day(element("Able", "Blue", "6000,5000", "hasty-attack", able),
                                               element("Anton", "Red", "8000,5000", "hasty-defence", anton), *more)
                        + "asl.march\n" + before + to_the_table(purchases=purchases))

    def next_command(self, game):
        return game.json("pending")[0]["command"]

    def offered(self, game):
        return [decision["command"] for decision in game.json("pending")]
