"""The Up Front deck, the nations' hands and the clock. The U numbers are the rulings in docs/rules/upfront.md."""

import collections
import json
import pathlib

from card_table import GROUND, SIDES, CardCase, face_of
from harness import REFUSED, pdf_text

SHIPPED = ("German", "Russian", "American", "British")


def nation(name, quality="regular"):
    added = "" if name in SHIPPED else f"asl.add-nation name={name} nation=German\n"
    return f"{added}upfront.side side=Blue nation={name}\nupfront.quality side=Blue quality={quality}"


class Deck(CardCase):
    def rules(self, game):
        game.run("export", "rules", self.folder / "deck.acetate-rules")
        return json.loads((self.folder / "deck.acetate-rules").read_text(encoding="utf-8"))

    def test_the_suits_have_their_real_counts(self):
        rows = self.rules(self.new("upfront"))["tables"]["upfront.deck"]["rows"]
        self.assertEqual(collections.Counter(row["suit"] for row in rows),
                         {"fire": 48, "terrain": 35, "movement": 26, "rally": 19, "concealed": 14, "split": 7,
                          "smoke": 4, "sniper": 4, "wire": 3, "hero": 2})

    def test_u3_a_small_edited_deck_is_shared_and_reshuffled_when_it_runs_out(self):
        self.game = game = self.new("upfront", GROUND)
        rules = self.rules(game)
        rules["tables"]["upfront.deck"]["rows"] = [{"suit": "rally", "type": "rally", "value": 1}] * 11
        (self.folder / "small.acetate-rules").write_text(json.dumps(rules), encoding="utf-8")
        game.run("import", "rules", self.folder / "small.acetate-rules")
        game.do("upfront.deal")
        self.assertEqual((self.held(), self.held("Red")), (["rally 1"] * 5, ["rally 1"] * 4))
        game.script("upfront.plan side=Blue\n" * 3)
        self.assertEqual(len(self.held()), 2, "nothing is drawn until the turn ends")
        self.end_hour("Blue")
        piles = game.show()["piles"]
        self.assertEqual((len(self.held()), len(piles["pile"]), piles["discards"]), (5, 2, []))
        game.run("check")

    def test_planning_cards_have_one_price_and_their_supplied_effects_are_marked_for_translation(self):
        game = self.deal()
        rules, path = self.rules(game), self.folder / "planning.acetate-rules"
        rows = rules["tables"]["upfront.planning-cards"]["rows"]
        path.write_text(json.dumps({**rules, "tables": {"upfront.planning-cards": {"rows": rows * 2}}}))
        self.refused(game, "“Concealment” twice", "import", "rules", path)
        source = (pathlib.Path(__file__).parents[2] / "src/rules/upfront/cards/planning.c").read_text(encoding="utf-8")
        self.assertEqual([row["effect"] for row in rows if f'N_ ("{row["effect"]}")' not in source], [])

    def test_check_finds_a_card_that_is_missing_or_doubled(self):
        for change, cause in (("json_remove(body, '$.pile[0]')", "Card 1 of 162 is not in"),
                              ("json_set(body, '$.pile[0]', 18)", "Card 18 is in two places")):
            game = self.new("upfront", sample=True)
            game.sql(f"UPDATE entity SET body = {change} WHERE kind = 'upfront.piles'")
            done = game.run("check", statuses=(REFUSED,))
            self.assertIn(cause, done.stdout + done.stderr)

    def test_a_real_card_is_entered_by_face_or_number_and_can_be_corrected(self):
        game = self.deal()
        self.assertEqual(game.json("pending")[0]["command"], "upfront.enter")
        self.barred("needs a Fire value", "enter", "type=fire", "value=3")
        self.barred("only 162 cards", "enter", "card=163")
        self.play("enter card=161")
        self.barred("already in a hand", "enter", "card=161", side="Red")
        self.play("enter type=fire value=7 factors=2 instead=161")
        self.draw("Blue", *["cower"] * 4)
        self.assertEqual(self.held(), ["fire 7/2"] + ["cower"] * 4)
        self.barred("No card is waiting", "enter", "type=hero")
        game.run("check")

    def test_u26_a_split_or_radio_card_is_read_by_nation(self):
        """In the shipped deck 143 and 148 are Split cards, and 127 is a Radio for some."""
        for name, quality, faces in (("German", "regular", ["movement", "rally 3", "rally 2"]),
                                     ("Russian", "regular", ["concealment -1", "cower", "radio"]),
                                     ("Japanese", "regular", ["concealment -1", "cower", "radio"]),
                                     ("Chinese", "regular", ["cower", "movement", "radio"]),
                                     ("Finnish", "regular", ["movement", "movement", "radio"]),
                                     ("Italian", "regular", ["cower", "cower", "rally 2"]),
                                     ("Italian", "elite", ["movement", "rally 3", "rally 2"])):
            with self.subTest(nation=name, quality=quality):
                self.deal(first=nation(name, quality)).script("".join(
                    f"upfront.enter side=Blue card={card}\n" for card in (143, 148, 127)))
                self.assertEqual(self.held(), faces)


class Hands(CardCase):
    def discards_after(self, first, plays, face="rally 2"):
        """How many of the rest of the hand may be discarded, up to three."""
        faces = {"plan": "rally 3", "movement": "movement"}
        game = self.deal([faces[play] for play in plays], first=first)
        size = len(plays) + self.hand()["owed"]
        self.draw("Blue", *[face] * (size - len(plays)))
        for play in plays:
            self.play(play)
        count = 0
        while count < 3 and game.run("do", "upfront.discard", "side=Blue", statuses=(0, REFUSED)).returncode == 0:
            count += 1
        return size, count

    def test_each_nation_has_its_hand_and_its_discards_with_no_play_and_after_one(self):
        for name, quality, size, idle, busy in (
                ("German", "regular", 5, 1, 1), ("German", "elite", 5, 2, 1), ("Hungarian", "regular", 5, 1, 1),
                ("Russian", "regular", 4, 3, 0), ("American", "regular", 6, 2, 0), ("British", "regular", 5, 2, 2),
                ("French", "regular", 6, 1, 0), ("Italian", "regular", 4, 2, 0), ("Italian", "conscript", 4, 1, 0),
                ("Japanese", "regular", 4, 2, 0), ("Japanese", "elite", 4, 2, 2)):
            with self.subTest(nation=name, quality=quality):
                self.assertEqual([self.discards_after(nation(name, quality), plays) for plays in ([], ["plan"])],
                                 [(size, idle), (size, busy)])

    def test_national_exceptions(self):
        for name, quality, plays, face, count in (
                ("British", "regular", ["plan", "plan"], "rally 2", 0), ("German", "conscript", ["plan"], "cower", 0),
                ("German", "conscript", ["plan"], "rally 2", 1), ("Japanese", "regular", ["movement"], "rally 2", 2),
                ("Japanese", "conscript", ["movement"], "rally 2", 0), ("Japanese", "regular", ["plan"], "cower", 3),
                ("Finnish", "regular", ["plan"], "sniper", 3), ("Finnish", "regular", ["plan"], "cower", 3)):
            with self.subTest(nation=name, quality=quality, plays=plays, face=face):
                self.assertEqual(self.discards_after(nation(name, quality), plays, face)[1], count)

    def test_quality_follows_most_of_the_squads(self):
        self.assertEqual(self.discards_after("asl.set-piece unit=Able piece=4-6-8 count=7", []), (5, 2))

    def test_discarding_first_does_not_get_round_the_limit(self):
        self.deal(red=["cower", "rally 1"])
        self.end_hour("Blue")
        self.play("discard", "Red")
        self.barred("only in a turn with no play", "plan", side="Red")

    def test_u4_a_side_has_one_hand_which_only_it_may_see_or_play(self):
        game = self.deal(["rally 1"], ["rally 2"])
        self.assertEqual([(hand["side"], [face_of(card) for card in hand["cards"]])
                          for hand in game.show("--as", "Red")["hands"]], [("Red", ["rally 2"])])
        self.barred("only its own cards", "plan", "--as", "Red")
        self.barred("is not in that hand", "plan", f"card={self.number('rally 2', 'Red')}")


class Clock(CardCase):
    def test_u1_u3_the_attacker_and_then_the_defender_play_every_third_step(self):
        game = self.deal(["rally 1"], ["rally 1"], first="upfront.options attacker=Red")
        self.barred("card turn of Red", "plan")
        self.end_hour("Red")
        self.barred("card turn of Blue", "plan", side="Red")
        self.refused(game, "card turn of Blue", "do", "upfront.next")
        self.end_hour("Blue")
        for time in ("06:20", "06:40"):
            game.do("upfront.next steps=1")
            self.assertEqual(game.show()["time"], time)
            self.barred("once an hour", "plan", side="Red")
        game.do("upfront.next")
        self.assertEqual(game.show()["time"], "07:00")
        self.play("plan", "Red")

    def test_u3_u5_in_a_battle_timers_run_only_fire_missions_are_played_and_new_hands_follow(self):
        game = self.deal(["fire 1/3", "fire 3/5", "smoke", "rally 1"], ["breeze"])
        self.play("attack")
        self.play("buy purchases='Rifle Platoon' name=Fresh")
        self.end_hour()
        self.run_to(4)
        self.barred("only Radio, Smoke and Breeze", "plan")
        self.assertEqual(self.pending("asl_turn"), [(20,)])
        self.assertIn("Arrival of Fresh (ASL turn 20)", pdf_text(game.print("day-chart", "--as", "Blue")))
        self.play("call at=700,400")
        self.play("answer call=3 breeze=true", "Red")
        game.do("upfront.result turns=12")
        self.assertEqual((game.show()["time"], self.group("Fresh")["stage"]), ("07:40", "waiting"))
        self.assertEqual([(self.held(side), self.hand(side)["owed"]) for side in SIDES], [([], 5), ([], 4)])
        self.assertEqual(len(game.show()["piles"]["pile"]), 162)

    def test_the_day_chart_has_all_that_its_reader_may_know(self):
        game = self.deal(["fire 1/4", "fire 4/8"], ["fire 2/12"], first="upfront.options dusk=18:20 dawn=05:00")
        self.play("attack groups=Able")
        self.play("buy purchases='Rifle Platoon' works=1 name=Fresh")
        self.end_hour("Blue")
        self.play("attack groups=Boris", "Red")
        blue, referee = (pdf_text(game.print("day-chart", *reader)) for reader in (["--as", "Blue"], []))
        for text in ("Attack by Able. Due at 07:20", "Arrival of Fresh. Due at 08:40",
                     "Fortifications for 1 CPP. Due at 08:40", "18:00 Dusk", "05:00 Dawn"):
            self.assertIn(text, blue)
        self.assertNotIn("Boris", blue)
        self.assertIn("Attack by Boris. Due at 10:00", referee)


class Staff(CardCase):
    def test_a_staff_plays_its_hand_and_ends_the_turn_in_one_step(self):
        game = self.new("upfront", sample=True)
        before = game.state()
        game.do("staff.orders side=Germans")
        self.assertIn("attack", [activity["type"] for activity in game.show()["activities"]])
        self.assertEqual(game.show()["hands"][0]["played_step"], 1)
        game.do("staff.orders side=Russians")
        self.assertIn("An enemy Breeze cancels your Radio", game.journal("--as", "Germans"))
        game.run("undo")
        game.run("undo")
        self.assertEqual(game.state(), before)

    def test_three_days_play_themselves_and_every_card_is_accounted_for(self):
        hands = set()
        for seed in (1, 2):
            game = self.new("upfront", sample=True, seed=seed)
            self.assertGreaterEqual(game.json("autoplay", "--turns", "216")["played"], 216)
            game.run("check")
            state = game.show()
            held = [card["number"] for hand in state["hands"] for card in hand["cards"]]
            self.assertEqual(sorted(held + state["piles"]["pile"] + state["piles"]["discards"]), list(range(1, 163)))
            self.assertEqual(state["date"], "1942-10-20")
            self.assertIn("battle-3", game.run("sheets").stdout)
            hands.add(tuple(held))
        self.assertEqual(len(hands), 2)
