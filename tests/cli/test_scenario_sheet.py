"""What the printed scenario sheet says."""

import json
import re
import shlex
import sys

from front import contact, contest
from harness import CLI, Case, environment, pdf_text, tool, write_png

FEATURE = "the main crossroads"
ENTERS = "Enter on turn 1 along the west edge."
FORWARD = "Set up at least 15 hexrows from the east edge and 6 from the west edge."

# Able has 60 CVP, and attacks from the west. With its dice, a standard length is 11 turns.
ATTACKS = {
    "pursuit": (ENTERS, "turn 8, Able must exit at least 45 CVP (75% of 60) off the east edge."),
    "hasty-attack": (ENTERS, "turn 10, Able must exit at least 36 CVP (60% of 60) off the east edge; "
                     f"or take {FEATURE}."),
    "prepared-attack": ("Set up within 5 hexrows of the west edge.",
                        f"turn 11, Able must take {FEATURE}, losing no more than 30 CVP (50% of 60)."),
    "recon-in-force": (ENTERS, f"turn 11, Able must take {FEATURE}, losing fewer than 30 CVP (50% of 60); or exit at "
                       "least 18 CVP (30% of 60) off the east edge; or inflict more CVP than it loses."),
}

# Anton has 56 CVP.
DEFENCES = {
    "hasty-defence": (FORWARD, f"Anton must hold {FEATURE}; or keep the enemy from exiting more than 50% of his CVP "
                      "off the east edge."),
    "prepared-defence": (f"Set up around {FEATURE}.", f"Anton must hold {FEATURE}; or eliminate at least 25% of the "
                         "enemy’s CVP and exit more CVP off the east edge than he does."),
    "cautious-retreat": (FORWARD, "Anton must eliminate at least 10% of the enemy’s CVP and exit more CVP off the east "
                         "edge than he does."),
    "retreat": (FORWARD, "Anton must exit at least 42 CVP (75% of 56) off the east edge."),
    "flight": (FORWARD, "Anton must exit at least 28 CVP (50% of 56) off the east edge."),
}


class ScenarioSheet(Case):
    def scenario(self, blue, red, surprised="none", degree="none", terms="", script=""):
        game = self.new("asl", contact(blue, red, "days=1") + script)
        contest(game, surprised, degree)
        game.script(f"asl.support --dice 9,9,9,9,9,9,9,9,9,9\nasl.set-scenario {terms} --dice 6,3")
        return game

    def assert_says(self, game, side, *sentences):
        text = pdf_text(game.print(game.scenarios()[0], "--as", side))
        for sentence in sentences:
            self.assertIn(sentence, text)
        return text

    def test_each_attacking_posture(self):
        for posture, sentences in ATTACKS.items():
            with self.subTest(posture):
                self.assert_says(self.scenario(posture, "retreat"), "Blue", *sentences, "Sets up first: Red")

    def test_b18_each_defending_posture(self):
        for posture, sentences in DEFENCES.items():
            with self.subTest(posture):
                self.assert_says(self.scenario("prepared-attack", posture), "Red", *sentences)

    def test_the_force_and_shallow_boards(self):
        game = self.scenario("hasty-attack", "hasty-defence")
        self.assert_says(game, "Blue", "ELR 3 SAN 2 BPV 330", "6-6-6 × 30", "about 280 BPV, with no vehicles")
        self.assert_says(game, "Red", "ELR 3 SAN 3 BPV 280", "at least 6 hexrows from the west edge. ")

    def test_a_surprised_attacker(self):
        self.assert_says(self.scenario("hasty-attack", "prepared-defence", "own", "total"), "Red", "Dummy ? × 28",
                         "Up to 9 squads, with any leaders", "Sets up first: Blue", "Totally surprised: Blue")

    def test_a_surprised_defender(self):
        self.assert_says(self.scenario("hasty-attack", "retreat", "enemy", "surprise"), "Blue", "Dummy ? × 10", ENTERS,
                         "Up to 10 squads, with their leaders and weapons, may instead set up anywhere more than 2")
        self.assertNotIn(ENTERS, self.assert_says(self.scenario("hasty-attack", "retreat", "enemy", "total"), "Blue",
                                                  "Dummy ? × 15", "The whole force has infiltrated"))

    def test_when_both_attack_with_no_surprise_both_enter(self):
        game = self.scenario("hasty-attack", "prepared-attack")
        self.assert_says(game, "Blue", ENTERS)
        self.assert_says(game, "Red", "Enter on turn 1 along the east edge.")

    def test_b17_the_referees_own_terms(self):
        terms = """title=Dawn grounds.feature='Hill 112' attacker.all=true \\
            attacker.clauses='[{"goal": "cross", "percent": 60, "ticked": false}, {"goal": "take"}, \\
            {"goal": "exit", "percent": 11}]'"""
        self.assert_says(self.scenario("hasty-attack", "retreat", terms=terms), "Blue", "DAWN",
                         "turn 11, Able must take Hill 112; and exit at least 7 CVP (11% of 60) off the east edge.")

    def test_three_copies_each_start_a_page(self):
        game = self.scenario("hasty-attack", "retreat")
        pages = tool("pdftotext", game.print(game.scenarios()[0], "--all-copies"), "-").split("\f")[:-1]
        stamps = [re.search("REFEREE’S COPY|COPY FOR (BLUE|RED)", page)[0] for page in pages]
        self.assertEqual(list(dict.fromkeys(stamps)), ["REFEREE’S COPY", "COPY FOR BLUE", "COPY FOR RED"])
        for name, side in (("Able", "BLUE"), ("Anton", "RED")):
            self.assertEqual({stamp for stamp, page in zip(stamps, pages) if name in page},
                             {"REFEREE’S COPY", f"COPY FOR {side}"})

    def test_a_sheet_stays_as_it_was_handed_out(self):
        game = self.scenario("hasty-attack", "retreat")
        game.do("asl.hand-out")
        before = game.print(game.scenarios()[0]).read_bytes()
        game.script("asl.march\nasl.set-piece unit=Able piece=M4\nunit.move unit=Able to=1,1\nunit.remove unit=Anton")
        self.assertTrue(game.print(game.scenarios()[0]).read_bytes() == before)

    def test_a_sheet_that_only_just_runs_over_is_set_tighter(self):
        game = self.new("asl", "asl.settings getting_lost=false\nasl.begin-day\nasl.issue-orders\nasl.march\n"
                        "asl.prepare\nasl.settle-purchases\nasl.set-scenario", sample=True, seed=2)
        tool("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        for locale, paper, ending in (("C", "letter", "SPECIAL RULES"), ("de_DE", "a4", "SONDERREGELN")):
            with self.subTest(locale):
                game.env = environment(LOCPATH=str(self.folder), LC_ALL=f"{locale}.UTF-8")
                pdf = game.print(game.scenarios()[0], "--paper", paper)
                self.assertIn(ending, tool("pdftotext", "-l", "1", pdf, "-"))

    def peak_megabytes(self, game):
        """Through an interpreter of its own, since a child's peak counts the memory of the process that forked it."""
        measure = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True); "
                   "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
        command = (CLI, "print", game.path, "situation", self.folder / "out.pdf")
        return int(tool(sys.executable, "-c", measure, *command)) / 1024

    def test_a_huge_map_and_a_long_force_list_fit_both_papers(self):
        names = [f"Piece{number:02}" for number in range(60)]
        force = json.dumps([{"name": name, "bpv": 5, "cvp": 1} for name in names])
        units = "".join(f"unit.add name=Unit{name} side=Blue\n" for name in names)
        game = self.scenario("hasty-attack", "retreat", script=f"asl.element unit=Able force={shlex.quote(force)}\n")
        game.script(units)
        first_page = tool("pdftotext", "-l", "1", game.print(game.scenarios()[0], "--paper", "letter"), "-")
        self.assertIn("SPECIAL RULES", first_page)
        without_picture = self.peak_megabytes(game)
        game.run("import", "map", write_png(self.folder / "huge.png", 12000, 8000))

        # Decoded whole, the picture would take 366 MB.
        self.assertLess(self.peak_megabytes(game), without_picture + 150)
        for paper, (width, height) in {"a4": (595, 842), "letter": (612, 792)}.items():
            for sheet in (game.scenarios()[0], "situation"):
                with self.subTest(paper=paper, sheet=sheet):
                    boxes = tool("pdftotext", "-bbox", game.print(sheet, "--paper", paper), "-")
                    self.assertEqual({(round(float(w)), round(float(h)))
                                      for w, h in re.findall(r'<page width="(.*?)" height="(.*?)"', boxes)},
                                     {(width, height)})
                    self.assertEqual(sorted(set(re.findall(r"Piece\d\d", boxes))), names)
                    for axis, size in (("x", width), ("y", height)):
                        edges = [float(edge) for edge in re.findall(axis + r'M(?:in|ax)="(.*?)"', boxes)]
                        self.assertGreater(min(edges), 14)
                        self.assertLess(max(edges), size - 14)
