"""What is written about the program agrees with it: explanations, the reference, and shell completion."""

import os
import pathlib
import subprocess
import sys

from harness import CLI, Case, environment, run_json

SOURCE = pathlib.Path(__file__).resolve().parents[2]

# As Bash would call it, with the cursor at the end of the line.
COMPLETE = r"""
source /usr/share/bash-completion/bash_completion
source "$1"
COMP_LINE=$2 COMP_POINT=${#2}
read -ra COMP_WORDS <<<"${2//=/ = }"
[[ $2 == *" " ]] && COMP_WORDS+=("")
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_acetate_cli
printf '%s\n' "${COMPREPLY[@]}"
"""


class Explanations(Case):
    def test_every_ruling_has_a_sentence_of_its_own(self):
        explanations = {each["name"]: each["summary"] for each in run_json("describe") if each["kind"] == "ruling"}
        self.assertGreater(len(explanations), 100)
        for name, words in explanations.items():
            with self.subTest(name):
                self.assertRegex(words, r"^\S+( \S+){4,}\.$")
                self.assertEqual(list(explanations.values()).count(words), 1)


class Reference(Case):
    def test_it_is_current(self):
        subprocess.run([sys.executable, SOURCE / "build-aux/write_reference.py", CLI, self.folder], check=True)
        fresh, kept = ({page.name: page.read_text("utf-8") for page in folder.glob("*.md")}
                       for folder in (self.folder, SOURCE / "docs/reference"))
        self.assertIn("| `month` (required) | Month | 1 to 12 |", fresh["asl.md"])
        self.assertEqual([name for name in fresh | kept if fresh.get(name) != kept.get(name)], [],
                         f"Run build-aux/write_reference.py {CLI}")


class Completion(Case):
    def test_offers(self):
        for name in ("game.acetate", "game.txt"):
            (self.folder / name).touch()
        path = os.path.dirname(CLI) + os.pathsep + os.environ["PATH"]
        for typed, offered in {
            "re": "redo release restore",
            "show ga": "game.acetate",
            "show game.acetate --": "--as --json",
            "new x --system s": "stargrunt syw",
            "print game.acetate situation out.pdf --paper ": "a4 letter",
            "import game.acetate o": "orders overlay",
            "import game.acetate map ga": "game.acetate game.txt",
            "do --as Allies game.acetate unit.mo": "unit.move",
            "do game.acetate asl.order ob": "objective=",
            "do game.acetate asl.order posture=hasty": "hasty-attack hasty-defence",
            "odds asl.weather ": "month= southern=",
            "odds asl.weather southern=": "false true",
            "overrule game.acetate asl.weather ": "weather=",
            "show game.acetate --as ": "",
        }.items():
            with self.subTest(typed):
                words = subprocess.run(
                    ["bash", "-c", COMPLETE, "bash", SOURCE / "data/completion/acetate-cli.sh", f"acetate-cli {typed}"],
                    cwd=self.folder, env=environment(PATH=path), capture_output=True, text=True).stdout
                self.assertEqual(sorted(words.split()), offered.split())
