"""A campaign played by post: its players' files, and letters written as a player would type them."""

import atexit
import json
import pathlib
import shutil
import tempfile

try:
    from harness import Campaign, Case
except ImportError:  # The window tests import this as part of a package.
    from cli.harness import Campaign, Case


class PostCase(Case):
    prepared = None

    def sample_and_desks(self):
        """Copies of one Seven Years War sample and its two desks, since dispatching it takes a while."""
        if not PostCase.prepared:
            PostCase.prepared = pathlib.Path(tempfile.mkdtemp(prefix="acetate-"))
            atexit.register(shutil.rmtree, PostCase.prepared)
            game = self.sample()
            for name, each in zip("abc", [game, *self.desks(game)], strict=True):
                shutil.copy(each.path, PostCase.prepared / f"{name}.acetate")
        return [Campaign(pathlib.Path(shutil.copy(path, self.folder))) for path in sorted(PostCase.prepared.iterdir())]

    def sample(self, system="syw", script="", seed=1):
        game = self.new(system, script, sample=True, seed=seed)
        if system == "syw":
            game.script("syw.power side=Prussia staffed=false\nsyw.power side=Alliance staffed=false")
        return game

    def dispatch(self, game, *words):
        """What was written for each player, in the order that they joined, with the path of its files' stem."""
        self.made += 1
        folder = self.folder / f"post-{self.made}"
        return [{**sent, "stem": str(folder / sent["name"])} for sent in game.json("dispatch", folder, *words)]

    def desks(self, game):
        return [Campaign(self.folder / (sent["stem"] + ".acetate")) for sent in self.dispatch(game)]

    def letter(self, desk, body, turn=1, revision=1):
        seal = json.loads(desk.sql("SELECT body FROM entity WHERE kind = 'desk'")[0][0])
        head = f"Campaign id: {seal['campaign']}\nTurn: {turn}\nToken: {seal['token']}\n"
        head += f"Revision: {revision}\n" if revision else ""
        return f"ACETATE ORDERS\n{head}\n{body}\n\nEND OF ORDERS\n"

    def take(self, game, text):
        return json.loads(game.run("import", "orders", "-", "--json", stdin=text).stdout)

    def not_taken(self, game, cause, text):
        return self.refused(game, cause, "import", "orders", "-", stdin=text)

    def orders(self, game):
        return {army["name"]: army["orders"]["efforts"] for army in game.show()["armies"] if army["orders"]["given"]}
