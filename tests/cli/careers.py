"""A battle with players' characters in it."""

import json

try:
    from front import SIDES, element
    from harness import Case
except ImportError:  # The window tests import this as part of a package.
    from cli.front import SIDES, element
    from cli.harness import Case

# Hale commands. He and Moss are infantry, and Tull is armor.
COMPANY = SIDES + (element("Able", "Blue", "1000,5000", "posture=prepared-attack")
                   + element("Anton", "Red", "3000,5000", "posture=hasty-defence")) + """
asl.quick-character side=Blue name=Hale unit=Able grade=o3
asl.quick-character side=Blue name=Moss unit=Able grade=e7
asl.quick-character side=Blue name=Tull unit=Able grade=o1 branch=armour
"""


def character(game, name):
    bodies = [json.loads(body) for _, kind, body in game.state() if kind == "asl.character"]
    return next(body for body in bodies if body["name"] == name)


def career(game, name):
    found = character(game, name)["career"]
    return {**found, "distinction": sum(line["distinction"] for line in found["ledger"])}


def pending(game, *words):
    return [decision["command"] for decision in game.json("pending", *words)]


def advance_to(game, command):
    for _ in range(30):
        if pending(game)[0] == command:
            return game
        game.run("advance")
    raise AssertionError(f"{command} was never asked for")


def result(**fates):
    characters = [{"character": name, "fate": fate} for name, fate in fates.items()]
    return f"asl.result 'attacker={json.dumps({'characters': characters})}'"


TO_CONTACT = """
asl.roll-weather --dice 3,4
asl.gather-intelligence side=Blue recon=not-tried --dice 1,1,1
asl.gather-intelligence side=Red --dice 1,1,1
asl.march
asl.patrol attacker=not-tried
"""


class CareerCase(Case):
    def company(self, script=""):
        return self.new("asl", COMPANY + script)

    def on_the_table(self, script=""):
        return advance_to(self.company(script + TO_CONTACT), "asl.result")

    def assert_career(self, game, name, **expected):
        found = career(game, name)
        self.assertEqual({key: found[key] for key in expected}, expected)

    def refuses(self, game, cause, line):
        self.refused(game, cause, "script", stdin=line)
