"""The turn track, the warning of reinforcements, and heroic actions."""

import json

from careers import TO_CONTACT, CareerCase, advance_to, pending
from harness import cards, dice_of, faces, pdf_text

PASSED, PINNED, MADE, MISSED = "1,1", "6,6", "1,2,2", "6,6,5"


class AtTheTable(CareerCase):
    def test_b19_task_check_then_skill_roll(self):
        facts = {"morale": 8, "skill": 12}
        self.assert_rulings("asl.heroic-action", [
            (facts, faces(8, 2) + faces(12), {"outcome": "success"}),
            (facts, faces(8, 2) + faces(13), {"outcome": "failure"}),
            (facts, faces(2, 2) + faces(18), {"outcome": "failure"}),
            (facts, faces(9, 2), {"outcome": "pinned"}),
            ({**facts, "wounded": True}, faces(8, 2), {"outcome": "pinned"}),
            ({**facts, "modifier": -3}, faces(8, 2) + faces(10), {"outcome": "failure"}),
        ])

    def test_b19_every_attempt_counts_and_a_pin_lasts_the_turn(self):
        game = self.on_the_table()
        self.assertIn("asl.table-turn", pending(game)[1:])
        game.script(f"asl.table-turn\nasl.heroic character=Hale action=rally --dice {PINNED}")
        self.refuses(game, "Hale is pinned", "asl.heroic character=Hale")
        game.script(f"""asl.table-turn
            asl.heroic character=Hale action=fire --dice {PASSED},{MISSED}
            asl.heroic character=Hale action=close-combat skill=Knife --dice {PASSED},{MADE}""")
        self.assert_career(game, "Hale", distinction=1)
        self.refuses(game, "three attempts", "asl.heroic character=Hale")
        fourth = game.do("asl.heroic character=Hale overrule='A film'")
        self.assertIn("overruled the limits: A film", json.dumps(fourth))
        self.refuses(game, "ends with turn", "asl.table-turn turn=99")
        self.assertNotIn("Hale", " ".join(game.journal("--as", "Red")))

    def test_each_attempt_has_its_own_dice_whichever_action_is_chosen(self):
        game = self.on_the_table()

        def roll(action):
            entry = game.do(f"asl.heroic character=Hale action={action} overrule=Test")
            return dice_of(cards(entry, "asl.heroic-action")[0])

        first = roll("fire")
        game.run("undo")
        self.assertEqual(roll("rally"), first)
        self.assertNotEqual([roll("fire"), roll("fire")], [first, first])

    def test_all_eight_actions_and_their_skills(self):
        game = self.on_the_table()
        for action, skill, effect in [
                ("fire", "Guns (SMG)", "−1 on this IFT"), ("direct-weapon", "Gunner (Mortar)", "To Hit roll or IFT"),
                ("rally", "Leadership", "rallies"), ("close-combat", "Brawling", "close combat"),
                ("direct-ordnance", "Forward Observer", "accuracy"), ("engineering", "Demolition", "cleared"),
                ("drive", "Driving (Tracked)", "bog"), ("repair", "Mechanic (Diesel engine)", "repaired")]:
            entry = game.do(f"asl.heroic character=Tull action={action} skill='{skill}' --dice {PASSED},1,1,1")
            self.assertIn(effect, cards(entry, "asl.heroic-action")[0]["verdict"])
            game.run("undo")
        self.refuses(game, "Only an armor leader", "asl.heroic character=Hale action=drive")
        self.refuses(game, "not a skill for that", "asl.heroic character=Hale action=rally skill=Knife")
        self.refuses(game, "even by default", "asl.heroic character=Hale action=engineering skill='Engineer (Combat)'")

    def test_playing_without_heroic_actions(self):
        game = self.on_the_table()
        self.assertIn("Heroic attempts", pdf_text(game.print(game.scenarios()[0], "--as", "Blue")))
        game.do("asl.settings heroic_actions=false")
        self.refuses(game, "without heroic actions", "asl.heroic character=Hale")
        self.assertNotIn("Heroic attempts", pdf_text(game.print(game.scenarios()[0], "--as", "Blue")))

    def test_a7_reinforcements_are_announced_a_turn_ahead_to_their_side_alone(self):
        game = advance_to(self.company(TO_CONTACT), "asl.settle-purchases")
        squads = json.dumps([{"name": "6-6-6", "count": 2, "group": "reinforcement"}])
        game.do(f"asl.purchase unit=Able overrule=Test 'attach={squads}'")
        game.do("asl.settle-purchases")
        game.overrule("asl.entry-turn --dice 2")
        advance_to(game, "asl.result")

        def warnings(side):
            return [line for line in game.journal("--as", side) if "enter on turn" in line]

        game.do("asl.table-turn")
        self.assertEqual(warnings("Blue"), [])
        game.script("asl.table-turn\nasl.table-turn turn=1\nasl.table-turn turn=4")
        self.assertEqual(len(warnings("Blue")), 1)
        self.assertIn("enter on turn 3: 2 × 6-6-6", warnings("Blue")[0])
        self.assertEqual(warnings("Red"), [])
