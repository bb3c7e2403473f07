"""Reading ASL force lists from a campaign whose units are all elements."""

import json


def stored(game, kind):
    return [json.loads(body) for body, in game.sql("SELECT body FROM entity WHERE kind = ? ORDER BY id", kind)]


def troops(game, name):
    names = [unit["name"] for unit in stored(game, "unit")]
    return stored(game, "asl.element")[names.index(name)]["troops"]


def force(game, name, **only):
    return {line["name"]: line["count"] for line in troops(game, name)["force"] if only.items() <= line.items()}
