"""What must hold for any command. A new command needs only a line in one of its system's scripts."""

import pathlib
import re
import shlex

from harness import Case, dice_of, run_json, write_png

SCRIPTS = sorted(pathlib.Path(__file__).parent.glob("every-*-command.script"))


def lines_of(script):
    return [line for line in script.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


def ids_by_kind(game):
    ids = {kind: f"@{number >> 32}.{number & 0xffffffff}" for number, kind, _ in game.state()}
    return dict(game.sql("SELECT 'picture', name FROM picture")) | ids


def fill_in(line, ids):
    """As str.format, except that a kind's name may hold a dot."""
    return re.sub(r"\{([a-z.-]+)\}", lambda found: ids[found[1]], line).format()


def snapshot(game):
    """Each run of the program reopens the file, so this is also what a reopened campaign holds."""
    return game.state(), game.sql("SELECT audience, body FROM journal, meta WHERE step <= head ORDER BY id")


class EveryCommand(Case):
    def test_the_scripts_give_every_command(self):
        registered = {item["name"] for item in run_json("describe") if item["kind"] == "command"}
        self.assertEqual({line.split()[0] for script in SCRIPTS for line in lines_of(script)}, registered)

    def check_line(self, game, line):
        before = snapshot(game)
        self.refused(game, "Line 2: ", "script", stdin=f"{line}\n{line} no_such_field=1")
        entry = game.do(line)
        after = snapshot(game)
        self.assertNotEqual(after[0], before[0])

        game.run("undo")
        self.assertEqual(snapshot(game), before)
        redone = game.json("redo")
        if "--as" not in line:  # A side is told only that its command was taken.
            self.assertEqual(redone, entry)
        self.assertEqual(snapshot(game), after)

        game.run("undo")
        if any(map(dice_of, entry.get("rulings", []))):
            self.refused(game, "no face 0", "do", *shlex.split(line), "--dice", "0")
        self.assertEqual(game.do(line), entry)
        self.assertEqual(snapshot(game), after)

    def test_undo_redo_repeat_and_failure(self):
        for script in SCRIPTS:
            game = self.new(script.name.split("-")[1])
            if "{picture}" in script.read_text(encoding="utf-8"):
                game.run("import", "map", write_png(self.folder / "map.png", 2000, 1500))
                game.run("undo")
            for line in lines_of(script):
                try:
                    self.check_line(game, fill_in(line, ids_by_kind(game)))
                except AssertionError as failure:
                    raise AssertionError(f"in {script.name}, at: {line}") from failure
